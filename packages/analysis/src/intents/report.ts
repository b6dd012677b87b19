import {
  formatChance,
  formatPercent,
  type Language,
  type Report,
  type SampledCell,
  sayIn,
  type Table,
  text,
} from "@kostka/base";
import { boundInWords, meetsBound } from "@kostka/rules";
import { shareCell } from "../play/report-shares.ts";
import { notesOf } from "../words.ts";
import type { Checked } from "./judge.ts";
import type { Verdict } from "./verdict.ts";

/** An exact chance gets the digits that it takes not to seem on the wrong side of its bound. */
export function chanceCell({ chance, sample, bound, holds }: Verdict, language: Language): SampledCell {
  if (sample) return shareCell({ ...chance, interval: sample.interval }, sample.trials, language);
  const { probability } = chance;
  const agrees = (decimals: number): boolean => meetsBound(bound, Number(probability.toFixed(decimals + 2))) === holds;
  const decimals = [1, 2, 3, 4, 6, 8].find(agrees) ?? 1;
  const words = decimals === 1 ? formatChance(chance, language) : formatPercent(probability, language, decimals);
  return { ...chance, interval: [probability, probability], words };
}

/** With a tick or a cross. */
function verdictInWords({ holds, isClose }: Verdict, language: Language): string {
  const verdict = holds ? text("✓ holds", "✓ platí") : text("✗ broken", "✗ neplatí");
  return verdict[language] + (isClose ? text(", too close to call", ", ale jen těsně")[language] : "");
}

/** One sentence, which names the first broken intent. */
export function intentsSummary(intents: readonly Verdict[], language: Language): string {
  const broken = intents.filter(({ holds }) => !holds);
  const count = intents.length;
  if (broken.length === 0)
    return text(`Intents that hold: ${count} of ${count}.`, `Dodržené záměry: ${count}/${count}.`)[language];
  const [first] = broken;
  const [words, bound] = [first.words[language], boundInWords(first.bound)[language]];
  const found = chanceCell(first, language).words;
  return text(
    `Intents broken: ${broken.length} of ${count}. “${words}” should be ${bound}, and is ${found}.`,
    `Porušené záměry: ${broken.length}/${count}. Šance „${words}“ má být ${bound}, ale je ${found}.`,
  )[language];
}

export function intentsTable(intents: readonly Verdict[], language: Language): Table {
  const say = sayIn(language);
  const hasSeveralSources = intents.some(({ source }) => source !== intents[0].source);
  return {
    title: say("Intents", "Záměry"),
    columns: [
      ...(hasSeveralSources ? [say("In", "Kde")] : []),
      ...[say("Intent", "Záměr"), say("Chance", "Šance"), say("Trials", "Pokusů"), say("Verdict", "Výsledek")],
    ],
    rows: intents.map((it) => [
      ...(hasSeveralSources ? [it.source] : []),
      it.intent,
      chanceCell(it, language),
      it.sample?.trials ?? say("exact", "přesně"),
      verdictInWords(it, language),
    ]),
  };
}

/** The verdicts for the terminal or a file. */
export function intentsReport({ passed, intents, warnings }: Checked, language: Language): Report {
  const sources = [...new Set(intents.map(({ source }) => source))].join("; ");
  const title = passed ? text("Check passed", "Kontrola prošla") : text("Check failed", "Kontrola neprošla");
  const method = text(
    `A simulated chance comes with its 99.9 % interval.`,
    `U simulované šance je její 99,9% interval spolehlivosti.`,
  );
  return {
    title: `${title[language]} (${sources})`,
    language,
    summary: [intentsSummary(intents, language), ...(intents.some(({ sample }) => sample) ? [method[language]] : [])],
    tables: [intentsTable(intents, language)],
    notes: notesOf({ warnings }, language),
  };
}
