// The figures of an answer to a question, a printed check or a script.
import { type Chance, inEach, type Text, text } from "@kostka/base";
import { momentsOf } from "@kostka/dice";
import type { Plan } from "@kostka/rules";
import { wilsonInterval } from "@kostka/simulator/wilson";
import { type Estimate, labelOf, type Outcomes, reachesIn } from "../outcomes.ts";
import type { Figure } from "./sweep.ts";

const meanOf = (label: Text): Text => text(`${label.en} (mean)`, `${label.cs} (průměr)`);

function withInterval(chance: Chance, { sample, given }: Outcomes): Estimate {
  const trials = Math.round((sample?.trials ?? 0) * (given?.probability ?? 1));
  return sample ? { ...chance, interval: wilsonInterval(Math.round(chance.probability * trials), trials) } : chance;
}

/** Of an extended roll, the chances to reach each tier are shown, under `reaches.KEY`, and those of the bands are minor. */
export function figuresOfAnswer(plan: Plan, outcomes: Outcomes): Figure[] {
  const { tiers, lead, measure, redundant = [] } = plan;
  const reaches = tiers && reachesIn(outcomes, tiers);
  const chances = [
    ...(tiers ?? []).slice(1).flatMap(({ key, atLeast }, tier) => {
      const value = reaches?.get(key);
      return value
        ? [
            {
              key: `reaches.${key}`,
              identity: `reaches ${tier}`,
              label: atLeast,
              value: withInterval(value, outcomes),
              isLead: key === lead,
            },
          ]
        : [];
    }),
    ...[...outcomes.chances].map(([key, value]) => ({
      identity: tiers && `band ${tiers.findIndex((tier) => tier.key === key)}`,
      ...{ key, value, label: labelOf(plan, key), isLead: key === lead },
      isMinor: tiers !== undefined || redundant.includes(key),
    })),
  ].sort((a, b) => Number(b.isLead) - Number(a.isLead));
  const means = [...outcomes.distributions].map(([key, pairs], index): Figure => {
    if (index > 0 || !measure)
      return { key, label: meanOf(labelOf(plan, key)), value: momentsOf(pairs).mean, isMinor: redundant.includes(key) };
    const label = inEach((language) => `${capitalised(measure.label[language])}, ${measure.shownUnitName[language]}`);
    return { key, label: meanOf(label), value: measure.realValuesOf(pairs).mean };
  });
  return [...chances, ...means];
}

const capitalised = (words: string): string => words[0].toUpperCase() + words.slice(1);
