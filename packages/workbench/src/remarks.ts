// What an answer says of how its numbers came about.
import type { Outcomes } from "@kostka/analysis/outcomes";
import { formatChance, formatNumber, inEach, type Text, text } from "@kostka/base";

export function conditionNotes({ given }: Outcomes): Text[] {
  if (!given) return [];
  const { en, cs } = inEach((language) => formatChance(given, language));
  return [
    text(
      `Only the cases in which "given" holds are counted. Their chance is ${en}.`,
      `Počítají se jen případy, kdy platí „given“. Jejich šance je ${cs}.`,
    ),
  ];
}

export function neverHeld(name: string, { sample }: Outcomes): Text {
  return sample
    ? text(
        `${name} has no value: its condition held in no trial.`,
        `${name} nemá hodnotu: podmínka neplatila v žádném pokusu.`,
      )
    : text(
        `${name} has no value: its condition can never hold.`,
        `${name} nemá hodnotu: podmínka nemůže nikdy platit.`,
      );
}

export function samplingWarnings({ sample }: Outcomes): Text[] {
  if (!sample) return [];
  const { trials, wasTooLarge, binWidth } = sample;
  const tooLarge = text(
    `This is too large to work out exactly, so it was simulated with ${formatNumber(trials, "en")} trials.`,
    `Na přesný výpočet je to příliš velké, proto jde o simulaci (počet pokusů: ${formatNumber(trials, "cs")}).`,
  );
  const binned = text(
    `There are too many different results to list, so each value stands for the ${binWidth} around it.`,
    `Různých výsledků je příliš mnoho, proto každá hodnota zastupuje své okolí o šířce ${binWidth}.`,
  );
  return [...(wasTooLarge ? [tooLarge] : []), ...(binWidth > 1 ? [binned] : [])];
}
