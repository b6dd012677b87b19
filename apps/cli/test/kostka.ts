// Runs the built command as a user does. `npm test` builds it first.
import { cpSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CALCULATORS, QUESTIONS } from "@kostka/workbench/catalogue";
import { inject } from "vitest";
import { CLI, ROOT, runInLastingProcess, start } from "./launch.ts";

export { CLI, ROOT, start };
export const ENTRIES = [...QUESTIONS, ...CALCULATORS].map(({ id }) => id);

/** A new folder with a copy of examples/ and these files. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(inject("scratch"), "case-"));
  cpSync(join(ROOT, "examples"), join(folder, "examples"), { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Splits at spaces, except within double quotes. */
const wordsOf = (line) => (line.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replaceAll('"', ""));

export const startKostka = (line, options) => start(process.execPath, [CLI, ...wordsOf(line)], options);

/** A line with its own environment or standard input gets a process of its own. */
export function kostka(line, options = {}) {
  const isAlone = "env" in options || "input" in options;
  return isAlone ? startKostka(line, options).done : runInLastingProcess(wordsOf(line), options.cwd);
}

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
