// Which of the runs' figures a sweep shows, and under what words.
import { inEach, looseKey, nearest, quote, refuse, remember, type Text } from "@kostka/base";
import type { Figure, Sweep } from "./sweep.ts";

const isChance = ({ value }: Figure): boolean => typeof value !== "number";

/** The chance that a key, or its words in either language, stands for. It refuses any other with the nearest. */
export function findChance(figures: readonly Figure[], key: string): Figure {
  const chances = figures.filter(isChance);
  const isCalled = (name: string): boolean => looseKey(name) === looseKey(key);
  const found =
    chances.find((it) => it.key === key) ??
    chances.find((it) => isCalled(it.key)) ??
    chances.find(({ label }) => isCalled(label.en) || isCalled(label.cs));
  if (found) return found;
  const keys = chances.map((it) => it.key);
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

/** The numbers in brackets after a label may be those of one run only. */
export function commonLabel(labels: readonly Text[]): Text {
  const isFixed = labels.every(({ en }) => en === labels[0].en);
  return isFixed ? labels[0] : inEach((language) => labels[0][language].replace(/ \([^()]*\)$/, ""));
}

const isSeen = ({ value }: Figure): boolean =>
  typeof value === "number" || (value.interval ? value.probability > 0 : value.possible);

/** The figure asked for, and then those of the rest that matter and that some run has seen. */
export function columnsOf(runs: readonly (readonly Figure[])[], first: string | undefined): Sweep["columns"] {
  const byKey = new Map<string, Figure[]>();
  for (const figure of runs.flat()) remember(byKey, figure.key, () => []).push(figure);
  const major = [...byKey].filter(([, figures]) => figures.some(({ isMinor }) => !isMinor));
  const shown = major.filter(([, figures], index) => index === 0 || figures.some(isSeen)).map(([key]) => key);
  return [...new Set([...(first === undefined ? [] : [first]), ...shown])].map((key) => {
    const figures = byKey.get(key) ?? [];
    return { key, label: commonLabel(figures.map(({ label }) => label)), isChance: figures.every(isChance) };
  });
}
