import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as analysis from "@kostka/analysis";
import * as rules from "@kostka/rules";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "../../..");

/** Words that Czech and English share. Add one here, or use `verbatim`, if a text is rightly the same in both. */
const SHARED = new Set(
  "text bonus charisma elf kroll skurut goblin theurg chaos dračí hlídka doupě plus drd kostka obr odo odl první pomoc výdrž".split(
    " ",
  ),
);
const ENGLISH = /(?<![\p{L}-])(the|is|are|of|with|must|cannot|this|that|from)(?![\p{L}-])/iu;

/** What is wrong with the Czech, if anything. */
function faultOf({ en, cs }) {
  const wordsOf = (sentence) => sentence.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  const toTranslate = wordsOf(en).filter((word) => !SHARED.has(word));
  if (typeof cs !== "string" || (en.trim() !== "" && cs.trim() === "")) return "missing";
  if (toTranslate.length > 0 && en === cs) return "the same as the English";
  return ENGLISH.test(cs) ? "partly English" : undefined;
}

const faultsIn = (texts) => texts.flatMap((it) => (faultOf(it) ? [`${it.place}: "${it.en}" is ${faultOf(it)}`] : []));

function textsIn(value, place) {
  if (typeof value !== "object" || value === null) return [];
  if (typeof value.en === "string") return [{ ...value, place }];
  return Object.entries(value).flatMap(([key, inner]) => textsIn(inner, `${place}.${key}`));
}

const LITERAL = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\.)*`/.source;
const PAIR = `\\s*(?<en>${LITERAL}),\\s*(?<cs>${LITERAL})\\s*[,)]`;
const CALLS = [
  `\\b(?:text|say|t)\\(${PAIR}`,
  `\\b(?:refuse|illegal)\\(\\s*"[\\w-]+",${PAIR}`,
  `\\b(?:fail|fileError)\\(\\s*"[\\w-]+",[^"'\`]*?,${PAIR}`,
];

function literalsIn(source, place) {
  const wordsOf = (literal) => literal.slice(1, -1).replace(/\$\{(?:[^{}]|\{[^{}]*\})*\}/g, "0");
  return CALLS.flatMap((call) => [...source.matchAll(new RegExp(call, "g"))]).map(({ groups }) => ({
    en: wordsOf(groups.en),
    cs: wordsOf(groups.cs),
    place,
  }));
}

function sourceFiles() {
  return ["packages", "apps"]
    .flatMap((group) =>
      readdirSync(join(ROOT, group), { withFileTypes: true }).flatMap((it) =>
        it.isDirectory() ? [join(group, it.name)] : [],
      ),
    )
    .filter((folder) => readdirSync(join(ROOT, folder)).includes("src"))
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder, "src"), { recursive: true }).map((name) => join(folder, "src", name)),
    )
    .filter((name) => /\.tsx?$/.test(name));
}

test("the scan finds each kind of fault", () => {
  const source =
    'text("Fall", ""); say("Fall", "Fall"); refuse("code", "Too high", "Je to the výška"); text("Fall", "Pád")';
  expect(literalsIn(source, "").map(faultOf)).toEqual([
    "missing",
    "the same as the English",
    undefined,
    "partly English",
  ]);
});

test("every name, label and setting of the rules and the analysis is translated", () => {
  const texts = textsIn({ rules: { ...rules }, analysis: { ...analysis } }, "");
  expect(texts.length).toBeGreaterThan(500);
  expect(faultsIn(texts)).toEqual([]);
});

test("every question labels each of its results in both languages", () => {
  for (const question of rules.QUESTIONS) {
    const { plan, program } = rules.prepare({ question: question.id, parameters: question.example }, rules.BOOKS);
    expect(Object.keys(plan.labels)).toEqual(expect.arrayContaining(program.outputs.map(({ name }) => name)));
    expect(faultsIn(textsIn(plan, question.id))).toEqual([]);
  }
});

test("every sentence in the packages and apps is translated", () => {
  const texts = sourceFiles().flatMap((name) => literalsIn(readFileSync(join(ROOT, name), "utf8"), name));
  expect(texts.length).toBeGreaterThan(700);
  expect(faultsIn(texts)).toEqual([]);
});
