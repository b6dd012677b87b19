import { tidy } from "@kostka/base";
import { type Pairs, quantileOf } from "@kostka/dice";
import { type Adventure, type Evening, type EveningStart, houseRulesIn, type Ruleset } from "@kostka/rules";
import type { SimulationOptions, Tally } from "@kostka/simulator";
import type { Evaluator } from "../evaluator.ts";
import { observed } from "../observed.ts";
import type { Played, PlayedScene, PointsLeft, Share } from "./played.ts";
import { prepareEvening } from "./prepare.ts";

export interface PlayOptions extends Omit<SimulationOptions, "trials" | "onProgress"> {
  readonly trials: number;
  /** `playedSoFar` must be called before this returns. */
  readonly onProgress?: (progress: { done: number; planned: number; playedSoFar: () => Played }) => void;
}

const shareOf = (hits: number, { trials }: Tally): Share => observed(hits, trials);

/** The values that a run of counters stands for, with their shares. A wide counter stands at its middle. */
function pairsIn(counts: Float64Array, total: number, width = 1): Pairs {
  return [...counts].flatMap((count, bin) =>
    count > 0 ? [[bin * width + ((width - 1) >> 1), count / total] as const] : [],
  );
}

function pointsLeft(
  { counters, members }: Evening,
  counts: Float64Array,
  scene: number,
  member: number,
): PointsLeft | undefined {
  const { starts, bins, binsInScene } = counters;
  const [{ width, first, count }, reached] = [bins[member], counts[starts.reachedCounts + scene]];
  if (width === 0 || reached === 0) return undefined;
  const from = starts.leftCounts + scene * binsInScene + first - 1;
  const pairs = pairsIn(counts.subarray(from, from + count), reached, width);
  const [p10, p50, p90] = [0.1, 0.5, 0.9].map((share) => quantileOf(pairs, share));
  return { mean: tidy(counts[starts.leftSums + scene * members + member] / reached), p10, p50, p90 };
}

function playedScene(evening: Evening, tally: Tally, index: number): PlayedScene {
  const { scene, kind, fight } = evening.scenes[index];
  const [{ starts }, counts] = [evening.counters, tally.counters];
  const share = (start: number, offset = index): Share => shareOf(counts[start + offset], tally);
  const reached = counts[starts.reachedCounts + index];
  const meanAt = (counter: number): number => (reached > 0 ? tidy(counts[counter] / reached) : 0);
  return {
    name: scene.name,
    kind,
    reached: share(starts.reachedCounts),
    passed: share(starts.passedCounts),
    death: share(starts.diedCounts),
    knockOut: share(starts.fellCounts),
    members: Array.from({ length: evening.members }, (_, member) => ({
      death: share(starts.memberDiedCounts, index * evening.members + member),
      knockOut: share(starts.memberFellCounts, index * evening.members + member),
      left: pointsLeft(evening, counts, index, member),
    })),
    fight: fight && {
      rounds: pairsIn(counts.subarray(fight.rounds.start, fight.rounds.start + fight.rounds.count), reached),
      fighters: fight.fighters.map((who, place) => {
        const { name, group, isFoe } = evening.fighters[who - 1];
        return {
          name,
          group,
          isFoe,
          dealt: meanAt(fight.harms + 2 * place),
          taken: meanAt(fight.harms + 2 * place + 1),
        };
      }),
    },
  };
}

/** The chances of the whole evening. */
export function chancesOf({ program }: Evening, tally: Tally): Played["chances"] {
  return Object.fromEntries(
    program.outputs.map(({ name }, index) => [name, shareOf(tally.outputs[index].counts.get(1) ?? 0, tally)]),
  );
}

function countsOf(evening: Evening, tally: Tally): Pick<Played, "trials" | "chances" | "party" | "scenes"> {
  const { starts } = evening.counters;
  return {
    trials: tally.trials,
    chances: chancesOf(evening, tally),
    party: evening.fighters.slice(0, evening.members).map(({ name, fighter: { points, death } }, index) => ({
      name,
      points,
      canDie: death !== undefined,
      standing: shareOf(tally.counters[starts.standingCounts + index], tally),
      knockedOut: shareOf(tally.counters[starts.knockedOutCounts + index], tally),
      dead: shareOf(tally.counters[starts.deadCounts + index], tally),
    })),
    scenes: evening.scenes.map((_, index) => playedScene(evening, tally, index)),
  };
}

/** An adventure made ready to be played, with what its counts come to. */
export class Playable {
  readonly evening: Evening;
  readonly #heading: Pick<Played, "title" | "game" | "houseRules" | "assumptions" | "warnings">;
  readonly #evaluator: Evaluator;

  /** Refuses an adventure that cannot be played. With `start`, only the rest of the evening is played. */
  constructor(adventure: Adventure, rules: Ruleset, evaluator: Evaluator, start?: EveningStart) {
    const { title, game } = adventure;
    this.evening = prepareEvening(adventure, rules, evaluator, { start });
    const { assumptions, warnings } = this.evening;
    this.#heading = { title, game, houseRules: houseRulesIn(rules, game), assumptions, warnings };
    this.#evaluator = evaluator;
  }

  played(tally: Tally, seed: number): Played {
    return { ...this.#heading, seed, ...countsOf(this.evening, tally) };
  }

  async play(options: PlayOptions): Promise<Played> {
    const { seed, onProgress } = options;
    const tally = await this.#evaluator
      .simulate(this.evening.program, {
        ...options,
        onProgress:
          onProgress &&
          ((soFar, planned) =>
            onProgress({ done: soFar.trials, planned, playedSoFar: () => this.played(soFar, seed) })),
      })
      .catch((error: unknown) => {
        throw this.evening.locate(error);
      });
    return this.played(tally, seed);
  }
}

/** Plays the whole adventure many times, with wounds and spent actions carried from scene to scene. */
export async function playAdventure(
  adventure: Adventure,
  rules: Ruleset,
  evaluator: Evaluator,
  options: PlayOptions,
): Promise<Played> {
  return new Playable(adventure, rules, evaluator).play(options);
}
