// Which of the runs' figures a sweep shows, and under what words.
import { inEach, looseKey, nearest, quote, refuse, remember, type Text } from "@kostka/base";
import type { Figure, Sweep } from "./sweep.ts";

const MOST_LISTED = 3;

export const isChance = ({ value }: Figure): boolean => typeof value !== "number";

/** The chance that a key, or its words in either language, stands for. It refuses any other with the nearest. */
export function findChance(figures: readonly Figure[], key: string): Figure {
  const chances = figures.filter(isChance);
  const isCalled = (name: string): boolean => looseKey(name) === looseKey(key);
  const found =
    chances.find((it) => it.key === key) ??
    chances.find((it) => isCalled(it.key)) ??
    chances.find(({ label }) => isCalled(label.en) || isCalled(label.cs));
  if (found) return found;
  const keys = [...new Set(chances.map((it) => it.key))];
  const [{ en, cs }, guess] = [quote(key), nearest(key, keys)];
  if (guess === undefined) {
    throw refuse(
      "unknown-chance",
      `The answer is a number, and has no chance ${en}. Compare it with something, as in 2k6 + b >= 9.`,
      `Výsledkem je jen číslo, takže šance ${cs} v něm není. Porovnejte ho s něčím, třeba 2k6 + b >= 9.`,
    );
  }
  throw refuse(
    "unknown-chance",
    `The answer has no chance called ${en}. Did you mean "${guess}"?`,
    `Šance ${cs} ve výsledku není. Nemá to být „${guess}“?`,
  );
}

export const identityOf = ({ key, identity }: Figure): string => identity ?? key;

/** The words that all share, round those that differ: "Hrun / Vok wins", or "At least 5 … 9". */
function merged(labels: readonly string[]): string {
  const distinct = [...new Set(labels)].map((label) => label.split(" "));
  const [first] = distinct;
  const shortest = distinct.reduce((least, { length }) => Math.min(least, length), Infinity);
  const isShared = (at: number): boolean => distinct.every((words) => words.at(at) === first.at(at));
  let [head, tail] = [0, 0];
  while (head < shortest - 1 && isShared(head)) head++;
  while (head + tail < shortest - 1 && isShared(-1 - tail)) tail++;
  const parts = distinct.map((words) => words.slice(head, words.length - tail).join(" "));
  const middle = parts.length > MOST_LISTED ? `${parts[0]} … ${parts.at(-1)}` : parts.join(" / ");
  return [...first.slice(0, head), middle, ...first.slice(first.length - tail)].join(" ");
}

/** A label may hold a threshold or a name that moves from run to run. It goes if it is in brackets. */
function commonLabel(labels: readonly Text[]): Text {
  return inEach((language) => {
    const all = labels.map((label) => label[language]);
    const bare = all.map((words) => words.replace(/ \([^()]*\)$/, ""));
    return new Set(all).size > 1 && new Set(bare).size === 1 ? bare[0] : merged(all);
  });
}

const isSeen = ({ value }: Figure): boolean =>
  typeof value === "number" || (value.interval ? value.probability > 0 : value.possible);

/** The figure asked for, and then those of the rest that matter and that some run has seen. */
export function columnsOf(all: readonly Figure[], first: Figure | undefined): Sweep["columns"] {
  const alike = new Map<string, Figure[]>();
  for (const figure of all) remember(alike, identityOf(figure), () => []).push(figure);
  const major = [...alike].filter(([, figures]) => figures.some(({ isMinor }) => !isMinor));
  const shown = major.filter(([, figures], index) => index === 0 || figures.some(isSeen)).map(([identity]) => identity);
  return [...new Set([...(first ? [identityOf(first)] : []), ...shown])].map((identity) => {
    const figures = alike.get(identity) ?? [];
    return { identity, label: commonLabel(figures.map(({ label }) => label)), isChance: figures.every(isChance) };
  });
}
