// Runs what the manual shows, each page in a folder of its own with a copy of examples/:
// - a line of an sh block that starts with "kostka " must exit 0, or N if it ends with "# exit N";
// - a yaml block that starts with "# name.yaml" is saved under that name;
// - a js block is run as a module that may import "kostka".
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { CLI, commandsOf, folderWith, kostka, ROOT, start } from "./kostka.ts";

const PAGES = [
  ...readdirSync(ROOT).filter((name) => /^README.*\.md$/.test(name)),
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const BLOCK = /^( *)```(\w*)\n(.*?)^\1```$/gms;

const read = (page) => readFileSync(join(ROOT, page), "utf8");
const proseOf = (page) => read(page).replace(BLOCK, "");

function blocksOf(page) {
  return [...read(page).matchAll(BLOCK)].map(([, indent, language, code]) => ({
    language,
    code: code.replace(new RegExp(`^${indent}`, "gm"), ""),
  }));
}

function saveIfNamed({ language, code }, folder) {
  const name = language === "yaml" && /^# ([\w./-]+\.ya?ml)\n/.exec(code)?.[1];
  if (!name) return;
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), code);
}

async function runCommands(code, cwd) {
  const lines = code.replaceAll("\\\n", " ").split("\n");
  for (const line of lines.filter((it) => /^kostka (?!serve\b)/.test(it))) {
    const [, args, expected = 0] = /^kostka (.*?)(?:\s+# exit (\d+))?$/.exec(line);
    const { status, stderr } = await start(`"${process.execPath}" "${CLI}" ${args}`, [], { cwd, shell: true }).done;
    expect(status, `${line}\n${stderr}`).toBe(Number(expected));
  }
}

async function runModule(code, cwd) {
  writeFileSync(join(cwd, "example.mjs"), code);
  const { status, stderr } = await start(process.execPath, ["example.mjs"], { cwd }).done;
  expect(status, `${code}\n${stderr}`).toBe(0);
}

test.concurrent.each(PAGES)("the commands and code of %s run", async (page) => {
  const folder = folderWith();
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(ROOT, join(folder, "node_modules/kostka"), "junction");
  const blocks = blocksOf(page);
  // A page may show a file after the command that uses it, and may show it again changed.
  for (const block of blocks.toReversed()) saveIfNamed(block, folder);
  for (const block of blocks) {
    saveIfNamed(block, folder);
    if (block.language === "sh") await runCommands(block.code, folder);
    if (block.language === "js") await runModule(block.code, folder);
  }
});

function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test.each(PAGES)("the relative links of %s lead somewhere", (page) => {
  const prose = proseOf(page).replace(/`[^`\n]*`/g, "");
  const links = [...prose.matchAll(/(?:\]\(|\b(?:src|href)=")([^\s)"]+)/g)].map(([, link]) => decodeURI(link));
  const broken = links.filter((link) => {
    if (/^\w+:/.test(link)) return false;
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor && target.endsWith(".md") && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test("docs/commands.md names every command and flag", async () => {
  const reference = read("docs/commands.md");
  const groups = ["hlidka", "drdplus", "baseline"];
  const commands = (await Promise.all(["", ...groups].map(commandsOf))).flat().filter((name) => !groups.includes(name));
  expect(commands).toContain("hlidka fall");
  expect(commands.filter((name) => !new RegExp(`\`${name}[ \`]`).test(reference))).toEqual([]);

  const flags = new Set();
  for (const name of commands.filter((it) => it !== "help")) {
    for (const [flag] of (await kostka(`${name} --help`)).stdout.matchAll(/(?<=^ {2})--[\w-]+/gm)) flags.add(flag);
  }
  const named = new Set(reference.match(/--[\w-]+/g));
  expect([...flags].filter((flag) => !named.has(flag))).toEqual([]);
});
