import { attempt, type Chance, type Problem, type Text, uniqueTexts } from "@kostka/base";
import {
  type Adventure,
  BOOKS,
  type Game,
  lifeAssumptions,
  type Plan,
  type RuleChange,
  type Ruleset,
  ruleChanges,
} from "@kostka/rules";
import { Solver } from "../outcomes.ts";
import { atObstacle } from "./cast.ts";
import { Challenge } from "./challenge.ts";
import { stillStanding } from "./harm.ts";
import { cellsLeftOut, idleFaults, limitsLeftOut, missingLimits, obstacleLeftOut, placeKey } from "./omissions.ts";
import { type Adventurer, partyOf } from "./party.ts";
import { type Row, type SolvedRow, solveRow } from "./row.ts";

export interface Sheet {
  readonly title: string;
  readonly game: Game;
  readonly party: readonly { readonly name: string; readonly note?: string; readonly standing?: Chance }[];
  readonly rows: readonly Row[];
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
function characterFaults(party: readonly Adventurer[], solved: readonly SolvedRow[]): Fault[] {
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

function standingOf({ limits, index }: Adventurer, solved: readonly SolvedRow[], solver: Solver): Chance | undefined {
  const knockOut = limits.problem ? undefined : limits.value.knockOut;
  const steps = solved.flatMap(({ row, harms }) => (harms ? [{ odds: row.cells[index], harm: harms[index] }] : []));
  const whole = steps.flatMap(({ odds, harm }) => (odds && harm ? [{ odds, harm }] : []));
  return knockOut === undefined || whole.length < steps.length ? undefined : stillStanding(knockOut, whole, solver);
}

export function makeSheet(
  adventure: Adventure,
  rules: Ruleset,
  solver: Solver = new Solver(),
  unread: readonly UnreadObstacle[] = [],
): Sheet {
  const { game, obstacles } = adventure;
  const party = partyOf(adventure, rules);
  const failed: UnreadObstacle[] = [];
  const solved = (party.length === 0 ? [] : obstacles).flatMap(({ name, onFailure }, index) => {
    const result = attempt(() => atObstacle(index, () => solveRow(adventure, index, party, rules, solver)));
    if (result.problem) failed.push({ name, problem: result.problem, doesHarm: onFailure !== undefined });
    return result.problem ? [] : [result.value];
  });
  const faults = characterFaults(party, solved);
  const reported = new Set(faults.map(({ problem }) => placeKey(problem)));
  const leftOut = [...unread, ...failed];
  const isHarmful = solved.some(({ harms }) => harms);
  const hasLife = game === "hlidka" && isHarmful;
  const carriesDamage = hasLife && !leftOut.some(({ doesHarm }) => doesHarm);
  const canDie = party.some(({ limits }) => !limits.problem && limits.value.death !== undefined);
  return {
    title: adventure.title,
    game,
    party: party.map((who) => ({
      name: who.name,
      note: adventure.party[who.index].note,
      standing: carriesDamage ? standingOf(who, solved, solver) : undefined,
    })),
    rows: solved.map(({ row }) => row),
    houseRules: ruleChanges(BOOKS[game], rules[game], [game]),
    warnings: uniqueTexts([
      ...[...party, ...solved].flatMap(({ warnings }) => warnings),
      ...party.flatMap((who) => idleFaults(who, reported)),
      ...(isHarmful ? missingLimits(party, game) : []),
    ]),
    assumptions: uniqueTexts([
      ...solved.flatMap(({ assumptions }) => assumptions),
      ...(hasLife ? lifeAssumptions(rules, canDie) : []),
    ]),
    problems: [...faults, ...failed].map(({ problem }) => problem),
    omissions: [
      ...faults.map(({ omission }) => omission),
      ...leftOut.map(({ name, problem }) => obstacleLeftOut(name, problem)),
    ],
  };
}

/** How one cell's number came about. The indexes are positions in the adventure. */
export function explainCell(adventure: Adventure, rules: Ruleset, obstacle: number, member: number): Plan {
  const party = partyOf(adventure, rules);
  return new Challenge(adventure.obstacles[obstacle], adventure, party, rules, new Solver()).planFor(party[member]);
}
