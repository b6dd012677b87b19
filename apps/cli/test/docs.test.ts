// Runs what the manual shows, each page in a folder of its own with a copy of examples/:
// - a line of an sh block that starts with "kostka " must exit 0, or N after "# exit N", and print what follows "→";
// - a text block straight after an sh block is what its last command prints;
// - a yaml block that starts with "# name.yaml" is saved under that name, and so is a json block after "`name.json`:";
// - a js block is run as a module that may import "kostka", and a comment after console.log() is what that prints;
// - "<!-- kostka … # → output -->" under a paragraph is run too, and the paragraph must hold each figure in that output.
// In what is shown as printed, "…" stands for anything, and the amount of white space does not matter.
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
const QUOTED = /((?:^.+\n)+)\n?^<!-- (kostka .*) -->$/gm;

const read = (page) => readFileSync(join(ROOT, page), "utf8");
const proseOf = (page) => read(page).replace(BLOCK, "");

function blocksOf(page) {
  const source = read(page);
  return [...source.matchAll(BLOCK)].map(({ 1: indent, 2: language, 3: code, index }) => ({
    language,
    code: code.replace(new RegExp(`^${indent}`, "gm"), ""),
    jsonName: /`([\w-]+\.json)`:$/.exec(source.slice(0, index).trimEnd())?.[1],
    followsBlock: source.slice(0, index).trimEnd().endsWith("```"),
  }));
}

const squeezed = (words) => words.replace(/\s+/g, " ").trim();

/** Whether `printed` holds `shown`, and not as a part of a longer number. */
function shows(printed, shown) {
  const pattern = squeezed(shown)
    .replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")
    .replace(/(?<=^|… )(?=\d)/g, "(?<![\\d−-]|\\d[.,])")
    .replace(/(?<=\d)(?= …|$)/g, "(?![.,]?\\d)")
    .replace(/ ?… ?/g, ".*");
  return new RegExp(pattern).test(squeezed(printed));
}

function expectShown(printed, shown) {
  expect(shows(printed, shown), `The manual shows:\n${shown}\nBut this is printed:\n${printed}`).toBe(true);
}

test.each([
  ["Success   40\u00a0%\nFailure  60 %", "Success 40 % … 60 %", true],
  ["0.27777", "0.2777…", true],
  ["Difficulty 11.", "Difficulty 11", true],
  ["Success 140 %", "40 %", false],
  ["0.65", "0.6", false],
  ["-0.2", "0.2", false],
  ["11.5 and 3", "11 … 3", false],
  ["60 % and 40 %", "40 % … 60 %", false],
])("%j shows %j: %s", (printed, shown, expected) => {
  expect(shows(printed, shown)).toBe(expected);
});

function saveIfNamed({ language, code, jsonName }, folder) {
  const name = { yaml: /^# ([\w./-]+\.ya?ml)\n/.exec(code)?.[1], json: jsonName }[language];
  if (!name) return;
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), code);
}

/** Words and double quotes in which a shell would change nothing. */
const NEEDS_NO_SHELL = /^(?:[\p{L}\d =.,:/%+-]|"[^"$`\\]+")*$/u;
const NAMES_A_FILE = /\.[a-z]/i;
const answered = new Map();

/** The README's lines each start a process, as a user's do. A line that names no file is run once for all pages. */
function resultOf(args, cwd, page) {
  if (page === "README.md" || !NEEDS_NO_SHELL.test(args))
    return start(`"${process.execPath}" "${CLI}" ${args}`, [], { cwd, shell: true }).done;
  if (NAMES_A_FILE.test(args) || !answered.has(args)) answered.set(args, kostka(args, { cwd }));
  return answered.get(args);
}

/** Gives what the command printed, and what the line says that it prints. */
async function runCommand(line, cwd, page) {
  const [, args, exit = 0, shown = ""] = /^kostka (.*?)(?:\s+#(?: exit (\d+))?(?: → (.*))?)?$/.exec(line);
  const { status, stdout, stderr } = await resultOf(args, cwd, page);
  expect(status, `${line}\n${stderr}`).toBe(Number(exit));
  expectShown(stdout + stderr, shown);
  return { printed: stdout + stderr, shown };
}

async function runCommands(code, cwd, page) {
  const lines = code.replaceAll("\\\n", " ").split("\n");
  let printed = "";
  for (const line of lines.filter((it) => /^kostka (?!serve\b)/.test(it)))
    ({ printed } = await runCommand(line, cwd, page));
  return printed;
}

async function runModule(code, cwd) {
  const comments = [];
  // Such a call prints between marks, so that each comment is held to its own line's output.
  const marked = code.replace(/console\.log\((.*)\); \/\/ (.*)$/gm, (_, args, comment) => {
    const mark = `"<${comments.push(comment) - 1}>"`;
    return `console.log(${mark}, ${args}, ${mark});`;
  });
  writeFileSync(join(cwd, "example.mjs"), marked);
  const { status, stdout, stderr } = await start(process.execPath, ["example.mjs"], { cwd }).done;
  expect(status, `${code}\n${stderr}`).toBe(0);
  for (const [index, comment] of comments.entries()) expectShown(stdout.split(`<${index}>`)[1] ?? "", comment);
}

const figuresIn = (words) => (words.match(/\d+(?:[.,]\d+)?/g) ?? []).map((figure) => Number(figure.replace(",", ".")));

test.each(PAGES)("the commands and code of %s run, and print what it says", async (page) => {
  const folder = folderWith();
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(ROOT, join(folder, "node_modules/kostka"), "junction");
  const blocks = blocksOf(page);
  // A page may show a file after the command that uses it, and may show it again changed.
  for (const block of blocks.toReversed()) saveIfNamed(block, folder);
  let printed = "";
  for (const block of blocks) {
    saveIfNamed(block, folder);
    if (block.language === "text" && block.followsBlock && printed) expectShown(printed, block.code);
    printed = block.language === "sh" ? await runCommands(block.code, folder, page) : "";
    if (block.language === "js") await runModule(block.code, folder);
  }
  const quotes = [...proseOf(page).matchAll(QUOTED)];
  expect(quotes).toHaveLength(read(page).split("<!-- kostka ").length - 1);
  for (const [, paragraph, line] of quotes) {
    const { shown } = await runCommand(line, folder, page);
    expect(figuresIn(shown), line).not.toEqual([]);
    expect(figuresIn(paragraph), paragraph).toEqual(expect.arrayContaining(figuresIn(shown)));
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

test("the gallery shows each script in examples/dice as it is", () => {
  const scripts = readdirSync(join(ROOT, "examples/dice")).map((name) => read(`examples/dice/${name}`));
  const shown = blocksOf("docs/gallery.md").flatMap(({ language, code }) => (language === "text" ? code : []));
  expect(shown.sort()).toEqual(scripts.sort());
});
