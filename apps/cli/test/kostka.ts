// Runs the built command as a user does. `npm test` builds it first.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CALCULATORS, QUESTIONS } from "@kostka/workbench/catalogue";
import { afterAll } from "vitest";

export const ROOT = join(import.meta.dirname, "../../..");
export const CLI = join(ROOT, "dist/cli.cjs");
export const ENTRIES = [...QUESTIONS, ...CALCULATORS].map(({ id }) => id);

const scratch = mkdtempSync(join(tmpdir(), "kostka-test-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A new folder with a copy of examples/ and these files. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(scratch, "case-"));
  cpSync(join(ROOT, "examples"), join(folder, "examples"), { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** `done` gives the exit status or the signal, and all the output. */
export function start(command, args, { env, input = "", ...options } = {}) {
  const { FORCE_COLOR: _, ...inherited } = process.env;
  const child = spawn(command, args, { cwd: ROOT, ...options, env: { ...inherited, LC_ALL: "C", ...env } });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (chunk) => {
      output[name] += chunk;
    });
  }
  if (input !== null) child.stdin.on("error", () => {}).end(input);
  return { child, output, done: once(child, "close").then(([status, signal]) => ({ status, signal, ...output })) };
}

/** Splits at spaces, except within double quotes. */
const wordsOf = (line) => (line.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replaceAll('"', ""));

export const startKostka = (line, options) => start(process.execPath, [CLI, ...wordsOf(line)], options);
export const kostka = (line, options) => startKostka(line, options).done;

export async function json(line, options) {
  const { stdout, stderr } = await kostka(`${line} --json`, options);
  if (stderr) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** The commands that a --help lists. */
export async function commandsOf(group = "") {
  const { stdout } = await kostka(`${group} --help`);
  const [list] = stdout.split("Commands:\n")[1].split("\n\n");
  return [...list.matchAll(/^ {2}(\S+)/gm)].map(([, name]) => `${group} ${name}`.trim());
}
