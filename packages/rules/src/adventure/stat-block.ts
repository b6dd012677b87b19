// Reads a monster as a bestiary prints it: a name, and then labelled lines.
import { anyOf, looseKey, plainSigns, quote, readWords, refuse, type Text, text, wordsOf } from "@kostka/base";
import { isDash } from "../system/fighter-cells.ts";
import { isNoteWord, memberField } from "./schema/member-keys.ts";

export interface StatBlock {
  /** Empty if the block has none. */
  readonly name: string;
  /** Under the labels as printed. Hit points are among them. */
  readonly values: Readonly<Record<string, number | string>>;
  readonly warnings: readonly Text[];
}

type Entry = readonly [label: string, value: string];

const LONGEST_BLOCK = 10_000;
/** Anything longer is prose. */
const [MOST_LABEL_WORDS, MOST_VALUE_WORDS] = [3, 4];

const isGroup = anyOf("vlastnosti atributy dovednosti properties attributes skills");
const PAIR = /(\p{L}[\p{L}.]*(?: \p{L}+){0,2}) ?[:=]? ?([+-]?\d+(?: ?\([+-]?\d+\))?(?![\p{L}\d])|-(?!\d))/gu;
/** Not the digits of dice. */
const NUMBER = /(?<![\p{L}\d])[+-]?\d+(?!\d|[kd]\d)/gu;

/** All but the result of `3 + 3 = 6`. */
const SUM = /^[+-]?\d+(?: ?[+-] ?\d+)+ ?= ?(?=[+-]?\d)/;

/** `Sil 3, Obr 4`, if that is all that the text holds. */
function pairsIn(line: string): Entry[] | undefined {
  if (!/^[\s,;|.]*$/.test(line.replace(PAIR, ""))) return undefined;
  return [...line.matchAll(PAIR)].map(([, label, value]) => [label, value]);
}

const isDamage = anyOf("zranění damage");

/** Takes out what a value says of other things: `3 (16 životů)`, and `6 (drápy), zranění +2`. */
function withInnerEntries([label, value]: Entry): Entry[] {
  const inner: Entry[] = [];
  const taken = (entry: Entry): string => {
    inner.push(entry);
    return "";
  };
  const isLife = (words: string): boolean => memberField(words)?.field === "hitPoints";
  const own = value
    .replace(/\((\d+) ([\p{L} ]+)\)/u, (whole, points, unit) =>
      isLife(unit) && !isLife(label) ? taken([/^ž/i.test(unit) ? "Životy" : "Hit points", points]) : whole,
    )
    .replace(/[,;] ?(\p{L}+):? ?([+-]?\d[^,;]*)/gu, (whole, word, rest) =>
      wordsOf(word).some(isDamage) ? taken([word, rest]) : whole,
    );
  return [[label, own.trim()], ...inner];
}

/** A line may hold several labels: `ÚČ: 4, OČ: 5`. */
function entriesIn(line: string): Entry[] | undefined {
  const [, head = "", rest] = /^([^:]+): ?(.*)$/.exec(line) ?? [];
  if (rest === undefined) return pairsIn(line);
  const words = wordsOf(head);
  if (words.some(isNoteWord) || words.length > MOST_LABEL_WORDS) return undefined;
  if (words.some(isGroup)) return pairsIn(rest);
  const parts = line.split(/(?:[,;|] ?|(?<=\d) )(?=\p{Lu}[\p{L} ]{0,24}:)/u);
  return parts.flatMap((part) =>
    withInnerEntries([part.slice(0, part.indexOf(":")).trim(), part.slice(part.indexOf(":") + 1).trim()]),
  );
}

function tookFirst([label, value]: Entry, taken: number | string): Text {
  const { en, cs } = quote(`${label}: ${value}`);
  return text(
    `Of several attacks or values, only the first counts: ${en} was read as ${taken}.`,
    `Z více útoků či hodnot platí jen první: ${cs} se čte jako ${taken}.`,
  );
}

/** Undefined for prose. */
function cellOf(entry: Entry, warnings: Text[]): number | string | undefined {
  const [, value] = entry;
  // A base with its modifier, or dice. Whoever needs the value reads these.
  if (/^[+-]?\d+ ?\([+-]?\d+\)$|^\d*[kd]\d/.test(value)) return value;
  const result = value.replace(SUM, "");
  const bare = result.replace(/\([^()]*\)/g, "");
  const [first] = bare.matchAll(NUMBER);
  if (wordsOf(bare.slice(0, first?.index)).length > (first ? 2 : MOST_VALUE_WORDS)) return undefined;
  if (!first) return value;
  if ([...result.matchAll(NUMBER)].length > 1) warnings.push(tookFirst(entry, Number(first[0])));
  return Number(first[0]);
}

function leftOut(lines: readonly string[]): Text[] {
  if (lines.length === 0) return [];
  const { en, cs } = quote(lines[0]);
  const more = lines.length > 1 ? ` (+${lines.length - 1})` : "";
  return [
    text(`Lines that give no value were left out: ${en}${more}.`, `Řádky bez hodnoty se vynechaly: ${cs}${more}.`),
  ];
}

/** Reads a pasted stat block of any game. It throws if the text holds no labelled number. */
export function readStatBlock(block: string): StatBlock {
  if (block.length > LONGEST_BLOCK) {
    throw refuse(
      "size-limit",
      `The limit for a stat block is ${LONGEST_BLOCK} characters. Paste one monster.`,
      `Popis nestvůry smí mít nejvýše ${LONGEST_BLOCK} znaků. Vložte jen jednu.`,
    );
  }
  const lines = block.split(/[\r\n]+/).flatMap((line) => {
    const plain = plainSigns(line).replace(/\*\*|__|^\s*(?:#+|[-*•]) /g, "");
    return plain.trim() === "" ? [] : readWords(plain);
  });
  let name = lines[0] === undefined || lines[0].includes(":") || (pairsIn(lines[0])?.length ?? 0) > 1 ? "" : lines[0];
  const values = new Map<string, readonly [string, number | string]>();
  const [warnings, unread]: [Text[], string[]] = [[], []];
  for (const line of lines.slice(name === "" ? 0 : 1)) {
    const entries = entriesIn(line);
    if (!entries) unread.push(line);
    for (const entry of entries ?? []) {
      const [label, written] = entry;
      if (written === "" || isDash(written)) continue;
      const earlier = values.get(looseKey(label));
      if (earlier && String(earlier[1]) === written) continue;
      if (memberField(label)?.field === "name") name ||= written;
      else if (earlier) warnings.push(tookFirst([label, `${earlier[1]}, ${written}`], earlier[1]));
      else {
        const value = cellOf(entry, warnings);
        if (value === undefined) unread.push(line);
        else values.set(looseKey(label), [label, value]);
      }
    }
  }
  if (![...values.values()].some(([, value]) => /\d/.test(String(value)))) {
    throw refuse(
      "not-a-block",
      "This is no stat block. One has a name, and under it lines such as ÚČ: 5.",
      "Tohle není popis nestvůry. Ten má jméno a pod ním řádky jako ÚČ: 5.",
    );
  }
  return { name, values: Object.fromEntries(values.values()), warnings: [...warnings, ...leftOut(unread)] };
}
