// What each small change would do to an evening, from trials that roll the same dice with it and without.
import { attempt, inEach, readChoice, type Text, text, tidy, uniqueTexts, unlessBlank, within } from "@kostka/base";
import { type Adventure, checkRunCount, type Lever, leversOf, type Ruleset } from "@kostka/rules";
import type { Tally } from "@kostka/simulator";
import { shiftInterval } from "@kostka/simulator/wilson";
import type { Evaluator } from "../evaluator.ts";
import { EVENING_CHANCES } from "../play/figures.ts";
import { chancesOf, Playable, type PlayOptions } from "../play/play.ts";
import type { Played } from "../play/played.ts";
import { prepareEvening } from "../play/prepare.ts";
import { shareInSentence } from "../play/report-shares.ts";

export type EveningChance = keyof Played["chances"];

export interface TriedLever extends Lever {
  readonly chances: Played["chances"];
  /** What it adds to the chance that is watched, with a 95 % interval. */
  readonly shift: number;
  readonly interval: readonly [low: number, high: number];
  /** The interval holds 0. */
  readonly isNoise: boolean;
}

export interface Levers {
  /** The evening as it stands. */
  readonly played: Played;
  readonly on: EveningChance;
  /** The most helpful first. */
  readonly levers: readonly TriedLever[];
  readonly warnings: readonly Text[];
  readonly assumptions: readonly Text[];
}

export interface LeverOptions extends Omit<PlayOptions, "onProgress"> {
  /** The chance to watch, as it was typed. A death, unless given. */
  readonly on?: unknown;
  /** Counted in levers. */
  readonly onProgress?: (progress: { done: number; planned: number }) => void;
}

/** So many variants, with their counts, are held at one time. */
const AT_ONCE = 14;

/** 1 where more of the chance is good news, and −1 where less is. */
export const directionOf = (on: EveningChance): number => (on === "finished" ? 1 : -1);

/** A lever in words: "Vlk (Vlci): one fewer (4 → 3)". */
export function leverInWords({ subject, scene, change }: Lever): Text {
  const where = scene === undefined || scene === subject ? "" : ` (${scene})`;
  return inEach((language) => `${subject}${where}: ${change[language]}`);
}

function untried(lever: Lever, reason: Text): Text {
  const { en, cs } = leverInWords(lever);
  return text(`Not tried: ${en}. ${reason.en}`, `Nezkoušelo se: ${cs}. ${reason.cs}`);
}

const MOST_NAMED = 5;

const quoted = ({ en, cs }: Text): Text => text(`“${en}”`, `„${cs}“`);

/** A party that is beaten early meets fewer dangers, so a harder evening can seem to be a safer one. */
function costlyHelp(levers: readonly TriedLever[], { chances }: Played, on: EveningChance): Text[] {
  const costly = levers.filter(
    (it) =>
      !it.isNoise && it.shift * directionOf(on) > 0 && it.chances.finished.interval[1] < chances.finished.interval[0],
  );
  if (costly.length === 0) return [];
  const now = inEach((language) => shareInSentence(chances.finished, language));
  const list = inEach((language) => {
    const named = costly
      .slice(0, MOST_NAMED)
      .map((it) => `${quoted(leverInWords(it))[language]} (${shareInSentence(it.chances.finished, language)})`);
    return [...named, ...(costly.length > MOST_NAMED ? ["…"] : [])].join("; ");
  });
  return [
    text(
      `With some changes that help, the party finishes less often than now (${now.en}): ${list.en}.`,
      `Šance dojít do konce je teď ${now.cs}. Některé změny sice pomohou, ale tuto šanci sníží: ${list.cs}.`,
    ),
  ];
}

/** Plays the adventure, and again with each small change by itself. */
export async function tryLevers(
  adventure: Adventure,
  rules: Ruleset,
  evaluator: Evaluator,
  { on: typed, onProgress, ...options }: LeverOptions,
): Promise<Levers> {
  const on = within({ path: ["on"] }, () => unlessBlank((it) => readChoice(it, EVENING_CHANCES))(typed)) ?? "death";
  const base = new Playable(adventure, rules, evaluator);
  const all = leversOf({ subject: adventure, rules });
  within({ path: ["levers"] }, () => checkRunCount(all.length));
  const [levers, warnings]: [TriedLever[], Text[]] = [[], []];
  let counts: Tally | undefined;
  for (let first = 0; first < all.length || !counts; first += AT_ONCE) {
    const variants = all.slice(first, first + AT_ONCE).flatMap((lever) => {
      const evening = attempt(() =>
        prepareEvening(lever.applied("en"), rules, evaluator.allowing(), { addedAt: lever.addedAt }),
      );
      if (evening.problem) warnings.push(untried(lever, evening.problem.text));
      return evening.problem ? [] : [{ lever, evening: evening.value }];
    });
    const compared = await evaluator
      .compare(
        base.evening.program,
        variants.map(({ evening }) => evening.program),
        {
          ...options,
          output: on,
          onProgress: (done) => onProgress?.({ done: first + done / options.trials, planned: all.length }),
        },
      )
      .catch((error: unknown) => {
        throw base.evening.locate(error);
      });
    counts = compared.base;
    compared.variants.forEach((tally, index) => {
      const { lever, evening } = variants[index];
      const { gained, lost, trials } = tally.pairs;
      const interval = shiftInterval(tally.pairs);
      const isNoise = interval[0] <= 0 && interval[1] >= 0;
      levers.push({
        ...lever,
        chances: chancesOf(evening, tally),
        shift: tidy((gained - lost) / trials),
        interval,
        isNoise,
      });
    });
  }
  const played = base.played(counts, options.seed);
  levers.sort((a, b) => directionOf(on) * (b.shift - a.shift));
  return {
    ...{ played, on, levers },
    warnings: [...played.warnings, ...costlyHelp(levers, played, on), ...warnings],
    assumptions: uniqueTexts([...played.assumptions, ...all.flatMap(({ assumptions = [] }) => assumptions)]),
  };
}
