// What other tools write and we do not take, and how we write it.
import { KostkaError, plainSigns, type Text, text } from "@kostka/base";

const write = (ours: string): Text => text(`Write ${ours}.`, `Napište ${ours}.`);
const END = (word: string): string => (/^[hH]/.test(word) ? "kh" : "kl");

/** Roll20's comparisons include their number. */
const loosely = (sign: string): string => `${sign[0] ?? "="}=`;
const strictly = (sign: string): string => (sign === "" || sign === "=" ? "==" : sign);

const eachOf = (numbers: string, term: (number: string) => string): string =>
  numbers
    .split(",")
    .map((number) => term(number.trim()))
    .join(" + ");

/** A group in braces. With no comma in it, Roll20 takes its single dice. */
function keptOf(group: string, mode: string, count = "1"): Text {
  const isPool = !group.includes(",");
  const list = isPool ? `pool(${group.replaceAll("+", ",")})` : `sort([${group}])`;
  const [isDrop, n] = [/^d/i.test(mode), Number(count)];
  const isLow = isDrop ? !/h/i.test(mode) : /l/i.test(mode);
  if (isDrop) return write(`sum(${list}[${isLow ? `1..-${n + 1}` : `${n + 1}..-1`}])`);
  return write(
    n === 1 ? `${isLow ? "min" : "max"}(${isPool ? list : group})` : `sum(${list}[${isLow ? `-${n}..-1` : `1..${n}`}])`,
  );
}

/** Each takes the groups of its match. `D` stands for a dice term, `N` for a number, and `W` for a letter. */
const FORMS: readonly (readonly [pattern: string, advice: (...groups: string[]) => Text, code?: string])[] = [
  [
    String.raw`(D)k(\d*)(?![\w(])`,
    (dice, n) =>
      text(
        `"k" means a die here. To keep the highest, write ${dice}kh${n}.`,
        `„k“ tu znamená kostku. Nejvyšší ponecháte zápisem ${dice}kh${n}.`,
      ),
  ],
  [
    String.raw`(D)d(\d*)(?![\w(])`,
    (dice, n) =>
      Number(n) >= (Number.parseInt(dice, 10) || 1)
        ? write(`(${dice})d${n}`)
        : text(`To drop the lowest, write ${dice}dl${n}.`, `Nejnižší odložíte zápisem ${dice}dl${n}.`),
  ],
  [
    String.raw`(D)(ro?<(?=1\b)|ro?>(?<=[kd](N)ro?>)(?=\3\b))(N)`,
    (dice, test, _, n) =>
      text(
        `Here < and > are strict. To reroll a ${n} too, as in Roll20, write ${dice}${test}=${n}.`,
        `Znaky < a > tu znamenají ostrou nerovnost. Má-li se přehazovat i ${n} jako v Roll20, napište ${dice}${test}=${n}.`,
      ),
    "no-such-face",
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
    String.raw`(D)(ro|rr?)(?![\w<>=])`,
    (dice, mode) =>
      text(
        `Name the face to reroll, as in ${dice}${mode}1.`,
        `Uveďte číslo, které se přehazuje, třeba ${dice}${mode}1.`,
      ),
  ],
  [
    "(D)([<>]=?)(N)f([<>=]*)(N)",
    (dice, sign, n, low, m) =>
      write(`p = pool(${dice}); count(p ${loosely(sign)} ${n}) - count(p ${loosely(low)} ${m})`),
  ],
  [
    "(D)cs([<>=]*)(N)df([<>=]*)(N)",
    (dice, sign, n, low, m) =>
      write(`p = pool(${dice}); count(p ${strictly(sign)} ${n}) - count(p ${strictly(low)} ${m})`),
  ],
  ["(D)([<>])=?(N)!(N)?", (dice, sign, n, face = "") => write(`${dice}!${face}cs${sign}=${n}`)],
  [
    "(D)(?:cs[<>=]*N)?cf([<>]=?|=?)(N)",
    (dice, sign, n) =>
      text(
        `In Roll20, cs and cf only colour the roll: write ${dice}. To count failures, as in Foundry, write ${dice}cs${sign}${n}.`,
        `V Roll20 „cs“ a „cf“ hod jen obarví: napište ${dice}. Neúspěchy jako ve Foundry spočítá ${dice}cs${sign}${n}.`,
      ),
  ],
  ["(D)cs *([<>]=?|=)=? *(N)", (dice, sign, n) => write(`${dice}cs${sign}${n}`), "bad-dice"],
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
    "(D)(?<!!)=(N)",
    (dice, n) =>
      text(
        `To count the dice that show ${n}, write ${dice}cs${n}. To compare their sum, write ${dice} == ${n}.`,
        `Kostky, na kterých padlo ${n}, spočítá ${dice}cs${n}. Jejich součet porovná ${dice} == ${n}.`,
      ),
  ],
  [String.raw`(D) *\[(-?N(?:\.\.-?N)?)\]`, (dice, ranks) => write(`pool(${dice})[${ranks}]`)],
  [String.raw`((?:\([^()]*\)|\d*)[kd]\([^()]*\))kh(\d*)`, (dice, n) => write(`sum(pool(${dice})[1..${n || 1}])`)],
  [String.raw`\{([^{}]*D[^{}]*)\}([kd][hl]?)(N)?`, keptOf],
  [
    String.raw`\{([^{}]*D[^{}]*)\}([<>])=?(N)`,
    (group, sign, n) => {
      const [, count, die, rest] = /^(\d+)([kd]\d+)( *[-+] *\d+)?$/i.exec(group) ?? [];
      // Roll20 adds a lone term's modifier to each of its dice, and tests each.
      return write(die ? `repeat(${count}, 1${die}${rest ?? ""} ${sign}= ${n})` : `count([${group}] ${sign}= ${n})`);
    },
  ],
  [String.raw`\[ *(highest|lowest) +(N) +of +(D) *\]`, (end, n, dice) => write(dice + END(end) + n)],
  [
    String.raw`\[ *(highest|lowest) +of +(.+?) +and +(.+?) *\]`,
    (end, a, b) => write(`${END(end) === "kh" ? "max" : "min"}(${a}, ${b})`),
  ],
  [
    String.raw`\[ *middle +(N) +of +(N)([kd]N) *\]`,
    (n, count, die) => write(`${count}${die}dh${Math.max(0, (Number(count) - Number(n)) >> 1)}kh${n}`),
  ],
  [String.raw`(\d*)[kd]?\[ *explode +1?([kd]N) *\]`, (count, die) => write(`${count}${die}!`)],
  [
    String.raw`\[ *explode +(N)([kd])(N) *\]`,
    (count, k, sides) =>
      write(
        `r = ${count}${k}${sides}; t = r; while r == ${Number(count) * Number(sides)} { r = ${count}${k}${sides}; t = t + r }; t`,
      ),
  ],
  [String.raw`\[ *count +\{?(N)\}? +in +(D) *\]`, (face, dice) => write(`${dice}cs${face}`)],
  [
    String.raw`\[ *count +\{(N)\.\.(N)\} +in +(D) *\]`,
    (low, high, dice) => write(`p = pool(${dice}); count(p >= ${low}) - count(p > ${high})`),
  ],
  [
    String.raw`\[ *count +\{([\d, ]+)\} +in +(D) *\]`,
    (faces, dice) => write(`p = pool(${dice}); ${eachOf(faces, (face) => `count(p == ${face})`)}`),
  ],
  [
    String.raw`\{(N(?: *, *N)+)\} *@ *(D)`,
    (ranks, dice) => write(`p = pool(${dice}); ${eachOf(ranks, (rank) => `p[${rank}]`)}`),
  ],
  [String.raw`\[ *absolute +(.+?) *\]`, (value) => write(`abs(${value})`)],
  [
    String.raw`\{?(N(?:\.\.N)?)\}? *@ *(D)`,
    (ranks, dice) => write(ranks.includes(".") ? `sum(pool(${dice})[${ranks}])` : `pool(${dice})[${ranks}]`),
  ],
  [
    String.raw`@\{?(?:W+[.|])*(W+)\}?`,
    (name) =>
      text(
        `Write the name without @, and give it a value: ${name} = 3.`,
        `Napište jméno bez @ a zadejte jeho hodnotu: ${name} = 3.`,
      ),
  ],
  [
    String.raw`\?\{(W+)[^}]*\}`,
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

const PARTS: Readonly<Record<string, string>> = {
  D: String.raw`\d*[kd](?:\d+|[f%]|\{[-\d,. ]+\})(?:!!?\d*|xo?\d*|r[or]?[<>=]*\d+|[kd][hl]\d*)*`,
  N: String.raw`\d+`,
  W: String.raw`[\w\u00c0-\u017f]`,
};

const patternOf = (form: string): RegExp =>
  new RegExp(
    form.replace(/(?<!\\)[DNW]/g, (part) => PARTS[part]),
    "gi",
  );

/** An error that lies in another tool's form says how we write that. Any other is returned as it is. */
export function inOurSpelling(error: unknown, notation: string): unknown {
  if (!(error instanceof KostkaError) || error.place.offset === undefined || error.code.endsWith("-limit"))
    return error;
  const { offset } = error.place;
  // Only its own line is searched, and not all of a long one.
  const start = Math.max(notation.lastIndexOf("\n", offset - 1) + 1, offset - 100);
  const [near] = plainSigns(notation.slice(start, offset + 100)).split(/\n|#/);
  for (const [form, advice, code] of FORMS) {
    const match = [...near.matchAll(patternOf(form))].find(
      ({ index, 0: { length } }) => start + index <= offset && offset < start + index + length,
    );
    // A form that we take may be wrong for a reason of its own.
    if (!match || (code && code !== error.code)) continue;
    const { en, cs } = advice(...match.slice(1));
    const words = text(`Kostka does not take "${match[0]}". ${en}`, `Zápis „${match[0]}“ Kostka nezná. ${cs}`);
    return new KostkaError(error.code, words, { ...error.place, offset: start + match.index });
  }
  return error;
}
