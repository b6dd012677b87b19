import { attempt, type Chance, type Problem, type Text, uniqueTexts } from "@kostka/base";
import {
  type Actor,
  type Adventure,
  atObstacle,
  type Game,
  houseRulesIn,
  isObstacle,
  Party,
  type RuleChange,
  type Ruleset,
  rulebookOf,
} from "@kostka/rules";
import type { Evaluator } from "../evaluator.ts";
import { harmfulCells } from "./cells.ts";
import { ObstacleOdds } from "./obstacle-odds.ts";
import { cellsLeftOut, idleFaults, limitsLeftOut, missingLimits, obstacleLeftOut, placeKey } from "./omissions.ts";
import { type Row, type SolvedRow, solveRow } from "./row.ts";
import { type Spotlight, spotlightOf } from "./spotlight.ts";
import { stillStanding } from "./standing.ts";
import { scopeOf, type Uncounted, uncountedOf } from "./uncounted.ts";

export interface Sheet {
  readonly title: string;
  readonly game: Game;
  readonly party: readonly {
    readonly name: string;
    readonly note?: string;
    /** Only where playing the evening would give the same. */
    readonly standing?: Chance;
    /** The same with tenacity set aside, which is what baselines hold. */
    readonly plainStanding?: Chance;
  }[];
  readonly rows: readonly Row[];
  /** By character. */
  readonly spotlight: readonly Spotlight[];
  readonly uncounted: Uncounted;
  /** The same in words, with where to turn for it. */
  readonly scope: readonly Text[];
  readonly houseRules: readonly RuleChange[];
  readonly warnings: readonly Text[];
  readonly assumptions: readonly Text[];
  /** Each costs only what rests on it, so that an editor can show the rest. */
  readonly problems: readonly Problem[];
  /** What those problems left out, in words. */
  readonly omissions: readonly Text[];
}

/** An obstacle that its editor could not even read. */
export interface UnreadObstacle {
  readonly name: string;
  readonly problem: Problem;
  readonly doesHarm: boolean;
}

interface Fault {
  readonly problem: Problem;
  readonly omission: Text;
}

/** One for each faulty number, however many obstacles need it. */
function characterFaults(party: readonly Actor[], solved: readonly SolvedRow[]): Fault[] {
  const costs = new Map<string, { problem: Problem; obstacles: string[] }>();
  for (const { row, problems } of solved) {
    for (const problem of problems) {
      const cost = costs.get(placeKey(problem)) ?? { problem, obstacles: [] };
      cost.obstacles.push(row.obstacle);
      costs.set(placeKey(problem), cost);
    }
  }
  const isHarmful = solved.some(({ harms }) => harms);
  return [
    ...[...costs.values()].map(({ problem, obstacles }) => ({
      problem,
      omission: cellsLeftOut(party[Number(problem.place.path?.[1])], problem, obstacles),
    })),
    ...party.flatMap((who) => {
      const problem = who.problem ?? (isHarmful ? who.limits.problem : undefined);
      return problem && !costs.has(placeKey(problem)) ? [{ problem, omission: limitsLeftOut(who, problem) }] : [];
    }),
  ];
}

function standingOf(
  { limits }: Actor,
  index: number,
  solved: readonly SolvedRow[],
  evaluator: Evaluator,
): Chance | undefined {
  const knockOut = limits.problem ? undefined : limits.value.knockOut;
  const steps = solved.flatMap(({ row, harms }) => (harms ? [{ odds: row.cells[index], harm: harms[index] }] : []));
  const whole = steps.flatMap(({ odds, harm }) => (odds && harm ? [{ odds, harm }] : []));
  return knockOut === undefined || whole.length < steps.length ? undefined : stillStanding(knockOut, whole, evaluator);
}

/** Every member's exact chance at every obstacle. Bad input costs only the cells that rest on it; see `problems`. */
export function makeSheet(
  adventure: Adventure,
  rules: Ruleset,
  evaluator: Evaluator,
  unread: readonly UnreadObstacle[] = [],
): Sheet {
  const { game, obstacles } = adventure;
  const book = rulebookOf(rules, game);
  const cast = new Party(adventure.party, book);
  const party = cast.members;
  const work = { party: cast, odds: new ObstacleOdds(book, evaluator), harmfulCells: harmfulCells(party) };
  const failed: UnreadObstacle[] = [];
  const solved = (party.length === 0 ? [] : obstacles).flatMap((obstacle, index) => {
    if (!isObstacle(obstacle)) return [];
    const { name, onFailure } = obstacle;
    const result = attempt(() => atObstacle(index, () => solveRow(obstacle, index, work)));
    if (result.problem) failed.push({ name, problem: result.problem, doesHarm: onFailure !== undefined });
    return result.problem ? [] : [result.value];
  });
  const faults = characterFaults(party, solved);
  const reported = new Set(faults.map(({ problem }) => placeKey(problem)));
  const leftOut = [...unread, ...failed];
  const isHarmful = solved.some(({ harms }) => harms);
  const hasLife = book.system.life.onlyAddsUp && isHarmful;
  const uncounted = uncountedOf(adventure, work.party);
  const isPlain = [uncounted.scenes, uncounted.checks, uncounted.healers].every(({ length }) => length === 0);
  const carriesDamage = hasLife && isPlain && !leftOut.some(({ doesHarm }) => doesHarm);
  const canDie = party.some(({ limits }) => !limits.problem && limits.value.death !== undefined);
  const rows = solved.map(({ row }) => row);
  return {
    title: adventure.title,
    game,
    party: party.map((who, index) => {
      const plainStanding = carriesDamage ? standingOf(who, index, solved, evaluator) : undefined;
      const standing = uncounted.tenacious.length === 0 ? plainStanding : undefined;
      return { name: who.name, note: adventure.party[index].note, standing, plainStanding };
    }),
    uncounted,
    scope: scopeOf(uncounted, obstacles.some(isObstacle) || unread.length > 0),
    rows,
    spotlight: spotlightOf(
      party.map(({ name }) => name),
      rows,
    ),
    houseRules: houseRulesIn(rules, game),
    warnings: uniqueTexts([
      ...[...party, ...solved].flatMap(({ warnings }) => warnings),
      ...party.flatMap((who) => idleFaults(who, reported)),
      ...(isHarmful ? missingLimits(work.party) : []),
      ...book.scope.scriptWarnings(),
    ]),
    assumptions: uniqueTexts([
      ...solved.flatMap(({ assumptions }) => assumptions),
      ...(hasLife ? book.system.life.assumptions(book, canDie) : []),
    ]),
    problems: [...faults, ...failed].map(({ problem }) => problem),
    omissions: [
      ...faults.map(({ omission }) => omission),
      ...leftOut.map(({ name, problem }) => obstacleLeftOut(name, problem)),
    ],
  };
}
