// What a sweep says of its runs, each thing once.

import { causeOf, inEach, remember, type Text, text, uniqueTexts } from "@kostka/base";
import { andMore } from "../words.ts";
import { placeInWords, type Varying } from "./axes.ts";
import type { Done, Refused, Run, SweepAxis } from "./sweep.ts";

const MOST = { places: 3, remarks: 12, leftOut: 12 };

function placesInWords(axes: readonly SweepAxis[], places: readonly (readonly number[])[]): Text {
  const named = places.slice(0, MOST.places).map((at) => placeInWords(axes, at));
  const shown = inEach((language) => named.map((it) => it[language]).join("; "));
  return andMore(shown, places.length - named.length);
}

/** Warnings that hold for every run as they are, and the others with the runs that they hold for. */
export function warningsOf(axes: readonly SweepAxis[], runs: readonly Done[]): Text[] {
  const byWords = new Map<string, { words: Text; places: Set<readonly number[]> }>();
  for (const { at, warnings } of runs)
    for (const words of warnings) remember(byWords, words.en, () => ({ words, places: new Set() })).places.add(at);
  const all = [...byWords.values()];
  const some = all.filter(({ places }) => places.size < runs.length);
  const unsaid = some.length - MOST.remarks;
  return [
    ...all.filter(({ places }) => places.size === runs.length).map(({ words }) => words),
    ...some.slice(0, MOST.remarks).map(({ words, places }) => {
      const where = placesInWords(axes, [...places]);
      return text(`With ${where.en}: ${words.en}`, `Pro ${where.cs}: ${words.cs}`);
    }),
    ...(unsaid > 0
      ? [text(`Further remarks on single runs: ${unsaid}.`, `Další poznámky k jednotlivým výpočtům: ${unsaid}.`)]
      : []),
  ];
}

/** The runs that the rules refuse, in one remark for each kind of reason. */
export function leftOut(axes: readonly SweepAxis[], refused: readonly Refused[]): Text[] {
  const byCode = new Map<string, Refused[]>();
  for (const run of refused) remember(byCode, run.problem.code, () => []).push(run);
  return [...byCode.values()].map((runs) => {
    const named = inEach((language) => {
      const names = runs.map(({ at }) => axes.map(({ words }, axis) => words[at[axis]][language]).join(" + "));
      return names.slice(0, MOST.leftOut).join(", ") + (names.length > MOST.leftOut ? ", …" : "");
    });
    const [count, { en, cs }] = [runs.length, causeOf(runs[0].problem)];
    return text(`Left out (${count}): ${named.en}. ${en}`, `Vynecháno (${count}): ${named.cs}. ${cs}`);
  });
}

/** What any run assumes, save of a setting that is being varied. An assumption ends with its setting's name. */
export function assumptionsOf<Subject>(axes: readonly Varying<Subject>[], runs: readonly Done[]): Text[] {
  const all = uniqueTexts(runs.flatMap(({ assumptions }) => assumptions));
  return all.filter(({ en }) => !axes.some(({ variable }) => en.endsWith(`(${variable.names[0]})`)));
}

/** A name that changes nothing is more likely a slip than a finding. */
export function idleAxes(axes: readonly SweepAxis[], runs: readonly Run[]): Text[] {
  const figuresOf = ({ values }: Run): string =>
    values.map((value) => (typeof value === "object" ? value.probability : value)).join();
  return axes.flatMap(({ label, values }, axis) => {
    const seen = new Map<string, string>();
    const isIdle = runs.every((run) => {
      const figures = figuresOf(run);
      return remember(seen, run.at.toSpliced(axis, 1).join(), () => figures) === figures;
    });
    return isIdle && values.length > 1
      ? [
          text(
            `${label.en}: all these values give the same result.`,
            `${label.cs}: všechny tyto hodnoty dávají stejný výsledek.`,
          ),
        ]
      : [];
  });
}
