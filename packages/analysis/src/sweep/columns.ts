// Which of the runs' figures a sweep shows, and under what words.
import { inEach, looseKey, nearest, quote, refuse, remember, type Text } from "@kostka/base";
import type { Figure, Sweep } from "./sweep.ts";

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
      `Výsledkem je číslo, šanci ${cs} nemá. S něčím ho porovnejte, třeba 2k6 + b >= 9.`,
    );
  }
  throw refuse(
    "unknown-chance",
    `The answer has no chance called ${en}. Did you mean "${guess}"?`,
    `Výsledek nemá žádnou šanci jménem ${cs}. Nemá to být „${guess}“?`,
  );
}

export const identityOf = ({ key, identity }: Figure): string => identity ?? key;

/** A label may hold a threshold that moves from run to run. It goes if it is in brackets, and else becomes a span. */
function commonLabel(labels: readonly Text[]): Text {
  return inEach((language) => {
    const all = labels.map((label) => label[language]);
    const bare = all.map((words) => words.replace(/ \([^()]*\)$/, ""));
    const fixed = [all, bare].find((each) => each.every((words) => words === each[0]));
    return fixed ? fixed[0] : `${all[0]} … ${all[all.length - 1]}`;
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
