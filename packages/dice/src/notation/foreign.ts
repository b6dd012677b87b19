// What other tools write and we do not take, or read differently.
import { KostkaError, plainSigns, type Text, text } from "@kostka/base";
import { extremesOf } from "../die.ts";
import { matchAt } from "./characters.ts";
import type { Suffixed } from "./suffixes.ts";

const GLUED = /([<>]=?|==|[≥≤])(-?\d+(?![\w(]))?/y;
const AS_ROLL20: Readonly<Record<string, string>> = { ">": ">=", "<": "<=", "==": "=", "≥": ">=", "≤": "<=" };

/** `5d10>7` and `3d6!>5` compare the sum. Warns where they look like Roll20's tests of each die. */
export function gluedComparison(
  written: string,
  { die, passesLast }: Suffixed,
  count: number | undefined,
  source: string,
  end: number,
): Text | undefined {
  const [comparison, sign, digits] = matchAt(GLUED, source, end) ?? [];
  if (comparison === undefined || die.passes || passesLast) return undefined;
  const [, top] = extremesOf(die);
  const test = (AS_ROLL20[sign] ?? sign) + Math.min(top, Number(digits ?? top));
  const whole = written + (digits === undefined ? `${sign}…` : comparison);
  const unexploded = written.replace(/(?:!!?|(?<=[\df%}])xo?)$/i, "");
  if (unexploded !== written) {
    return text(
      `"${whole}" compares the sum of the dice. To explode on those faces, as in Roll20, write "${unexploded}x${test}".`,
      `„${whole}“ porovnává součet kostek. Mají-li explodovat na těchto číslech jako v Roll20, napište „${unexploded}x${test}“.`,
    );
  }
  if ((count ?? 2) < 2 || !(Number(digits) <= top)) return undefined;
  return text(
    `"${whole}" compares the sum of the dice. To count the dice that pass, as in Roll20, write "${written}cs${test}".`,
    `„${whole}“ porovnává součet kostek. Mají-li se počítat úspěšné kostky jako v Roll20, napište „${written}cs${test}“.`,
  );
}

const write = (ours: string): Text => text(`Write ${ours}.`, `Napište ${ours}.`);
const END = (word: string): string => (/^[hH]/.test(word) ? "kh" : "kl");

/** Each takes the match and its groups. `D` stands for a dice term, and `N` for a number. */
const FORMS: readonly (readonly [pattern: string, advice: (...groups: string[]) => Text])[] = [
  [
    String.raw`(D)k(N)\b`,
    (dice, n) =>
      text(
        `"k" is our die. To keep the highest, write ${dice}kh${n}.`,
        `„k“ je u nás kostka. Nejvyšší ponecháte zápisem ${dice}kh${n}.`,
      ),
  ],
  [
    String.raw`(D)d(N)\b`,
    (dice, n) => text(`To drop the lowest, write ${dice}dl${n}.`, `Nejnižší odložíte zápisem ${dice}dl${n}.`),
  ],
  [
    String.raw`(\d*)([kd])(N)!!?p`,
    (count, k, sides) =>
      write(
        `repeat(${count || 1}, p()); def p() { r = 1${k}${sides}; sum = r; while r == ${sides} { r = 1${k}${sides}; sum = sum + r - 1 }; sum }`,
      ),
  ],
  ["(D)!o", (dice) => write(`${dice}xo`)],
  [
    String.raw`(D)(ro|r)(?![\w<>=])`,
    (dice, mode) =>
      text(
        `Name the face to reroll, as in ${dice}${mode}1.`,
        `Uveďte číslo, které se přehazuje, třeba ${dice}${mode}1.`,
      ),
  ],
  [
    "(D)(?:cs)?([<>]=?)(N)(?:f|df)([<>=]*)(N)",
    (dice, sign, n, low, m) => write(`p = pool(${dice}); count(p ${sign[0]}= ${n}) - count(p ${low[0] ?? "="}= ${m})`),
  ],
  ["(D)(?:cs[<>=]*N)?cf([<>]=?|=?)(N)", (dice, sign, n) => write(`${dice}cs${sign}${n}`)],
  [
    String.raw`(D)cs([<>]=?|=)([^\W\d]\w*|\(.*?\))`,
    (dice, sign, limit) => write(`count(pool(${dice}) ${sign === "=" ? "==" : sign} ${limit})`),
  ],
  ["(D)ms[<>=]*(N)", (dice, n) => write(`${dice} - ${n}`)],
  [
    "(D)(even|odd)",
    (dice, kind) => write(`n = 0; for x in pool(${dice}) { n = n + (x % 2 == ${Number(/odd/i.test(kind))}) }; n`),
  ],
  [
    String.raw`(D)s[ad]?\b`,
    (dice) =>
      text(
        `Sorting changes no sum: write ${dice}. The sorted dice are pool(${dice}).`,
        `Řazení součet nemění: napište ${dice}. Seřazené kostky jsou pool(${dice}).`,
      ),
  ],
  [
    "(D)=(N)",
    (dice, n) =>
      text(
        `To count the dice that show ${n}, write ${dice}cs${n}. To compare their sum, write ${dice} == ${n}.`,
        `Kostky, na kterých padlo ${n}, spočítá ${dice}cs${n}. Jejich součet porovná ${dice} == ${n}.`,
      ),
  ],
  [String.raw`(D) *\[(-?N(?:\.\.-?N)?)\]`, (dice, ranks) => write(`pool(${dice})[${ranks}]`)],
  [String.raw`(\w*[kd]\([^()]*\))kh(\d*)`, (dice, n) => write(`sum(pool(${dice})[1..${n || 1}])`)],
  [
    String.raw`\{([^{}]*D[^{}]*)\}(k[hl]?)(\d*)`,
    (rolls, mode, n) =>
      write(
        Number(n || 1) === 1
          ? `${/l/i.test(mode) ? "min" : "max"}(${rolls})`
          : `sum(sort([${rolls}])[${/l/i.test(mode) ? `-${n}..-1` : `1..${n}`}])`,
      ),
  ],
  [String.raw`\[ *(highest|lowest) +(N) +of +(D) *\]`, (end, n, dice) => write(dice + END(end) + n)],
  [
    String.raw`\[ *(highest|lowest) +of +(.+?) +and +(.+?) *\]`,
    (end, a, b) => write(`${END(end) === "kh" ? "max" : "min"}(${a}, ${b})`),
  ],
  [
    String.raw`\[ *middle +(N) +of +(N)([kd]N) *\]`,
    (n, count, die) => write(`${count}${die}dl${Math.max(0, (Number(count) - Number(n)) >> 1)}kl${n}`),
  ],
  [String.raw`(\d*)[kd]?\[ *explode +(D) *\]`, (count, dice) => write(`${/^\d/.test(dice) ? "" : count}${dice}!`)],
  [
    String.raw`\[ *count +\{?(N)(?:\.\.(N))?\}? +in +(D) *\]`,
    (low, high, dice) => write(high ? `p = pool(${dice}); count(p >= ${low}) - count(p > ${high})` : `${dice}cs${low}`),
  ],
  [String.raw`\[ *absolute +(.+?) *\]`, (value) => write(`abs(${value})`)],
  [
    String.raw`\{?(N(?:\.\.N)?)\}? *@ *(D)`,
    (ranks, dice) => write(ranks.includes(".") ? `sum(pool(${dice})[${ranks}])` : `pool(${dice})[${ranks}]`),
  ],
  [
    String.raw`@\{?(?:[\w]+[.|])*(\w+)\}?`,
    (name) =>
      text(
        `Write the name without @, and give it a value: ${name} = 3.`,
        `Napište jméno bez @ a zadejte jeho hodnotu: ${name} = 3.`,
      ),
  ],
  [
    String.raw`\?\{(\w+)[^}]*\}`,
    (name) =>
      text(`Write a name, and give it a value: ${name} = 3.`, `Napište jméno a zadejte jeho hodnotu: ${name} = 3.`),
  ],
  [String.raw`\[\[([^[\]]+)\]\]([kd]N)`, (count, die) => write(`(${count})${die}`)],
  [
    String.raw`\bloop +(\w+) +over +\{([^}]*)\}`,
    (name, values) => write(`for ${name} in ${values.includes("..") ? values : `[${values}]`} { … }`),
  ],
  [String.raw`\bfunction *:`, () => write("def name(a, b) { … }")],
  [String.raw`\b([A-Z_]+) *: *(D)`, (name, dice) => write(`def ${name}() = ${dice}`)],
  ["&&?", () => write("and")],
  [String.raw`\|\|?`, () => write("or")],
];

const patternOf = (form: string): RegExp =>
  new RegExp(form.replace(/(?<![\\[-])D/g, String.raw`\d*[kd](?:\d+|[f%])`).replaceAll("N", String.raw`\d+`), "gi");

/** An error that lies in another tool's form says how we write that. Any other is returned as it is. */
export function inOurSpelling(error: unknown, notation: string): unknown {
  if (!(error instanceof KostkaError) || error.place.offset === undefined || error.code.endsWith("-limit"))
    return error;
  const { offset } = error.place;
  // Only its own line is searched, and not all of a long one.
  const start = Math.max(notation.lastIndexOf("\n", offset - 1) + 1, offset - 100);
  const [near] = plainSigns(notation.slice(start, offset + 100)).split(/\n|#/);
  for (const [form, advice] of FORMS) {
    const match = [...near.matchAll(patternOf(form))].find(
      ({ index, 0: { length } }) => start + index <= offset && offset < start + index + length,
    );
    if (!match) continue;
    const { en, cs } = advice(...match.slice(1));
    const words = text(`Kostka does not take "${match[0]}". ${en}`, `Zápis „${match[0]}“ Kostka nezná. ${cs}`);
    return new KostkaError(error.code, words, { ...error.place, offset: start + match.index });
  }
  return error;
}
