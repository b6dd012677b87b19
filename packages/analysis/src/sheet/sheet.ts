import { attempt, type Chance, type Problem, type Text, text, uniqueTexts, within } from "@kostka/dice";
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
import { attributeCheck } from "./attributes.ts";
import { Challenge, type Odds } from "./challenge.ts";
import { CRITICAL_FALL, type Harm, harmChances, harmOf, stillStanding } from "./harm.ts";
import { type Adventurer, adventurerOf } from "./party.ts";
import { atLeast } from "./together.ts";

export interface Cell extends Odds {
  /** Counting the tries that succeed as no damage. */
  readonly expectedDamage?: number;
  /** Of failing and being knocked out or killed, from full health. */
  readonly knockedOut?: Chance;
  readonly dead?: Chance;
}

export interface Row {
  /** The position among the adventure's obstacles. */
  readonly index: number;
  readonly obstacle: string;
  readonly check: string;
  readonly cells: readonly Cell[];
  /** That at least 1, 2, … succeed. The first is "anyone" and the last "everyone". */
  readonly atLeast: readonly Chance[];
  /** Who has the best chance. Nobody, if it is impossible. */
  readonly best: readonly string[];
  readonly tiers?: readonly { readonly key: string; readonly label: string }[];
  readonly damage?: string;
  readonly note?: Text;
}

export interface Sheet {
  readonly title: string;
  readonly game: Game;
  readonly party: readonly { readonly name: string; readonly index: number; readonly standing?: Chance }[];
  readonly rows: readonly Row[];
  readonly houseRules: readonly RuleChange[];
  readonly warnings: readonly Text[];
  readonly assumptions: readonly Text[];
  /** A character or obstacle with a problem is left out, so that an editor can show the rest. */
  readonly problems: readonly Problem[];
}

function each<T>(count: number, problems: Problem[], work: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => attempt(() => work(index))).flatMap((result) => {
    if (!result.problem) return [result.value];
    problems.push(result.problem);
    return [];
  });
}

function cellsOf(
  odds: readonly Odds[],
  party: readonly Adventurer[],
  harm: Harm | undefined,
  solver: Solver,
): readonly Cell[] {
  if (!harm) return odds;
  const chanceOf = harmChances(harm, solver);
  return odds.map(({ success, failure, bonus, tiers }, index) => {
    const { knockOut, death } = party[index];
    return {
      success,
      failure,
      bonus,
      tiers,
      expectedDamage: failure.probability * harm.mean,
      knockedOut: knockOut === undefined ? undefined : chanceOf(failure, knockOut),
      dead: death === undefined ? undefined : chanceOf(failure, death),
    };
  });
}

function bestOf(odds: readonly Odds[], party: readonly Adventurer[]): string[] {
  const top = Math.max(...odds.map(({ success }) => success.probability));
  return party
    .filter((_, index) => odds[index].success.possible && odds[index].success.probability >= top * (1 - 1e-12))
    .map(({ name }) => name);
}

export function makeSheet(adventure: Adventure, rules: Ruleset, solver: Solver = new Solver()): Sheet {
  const { game, obstacles } = adventure;
  const problems: Problem[] = [];
  const readable = each(adventure.party.length, problems, (index) => adventurerOf(adventure, index, rules));
  const withAttributes = attributeCheck(adventure, readable);
  const party = each(readable.length, problems, (index) => withAttributes(readable[index]));
  const solved = each(party.length === 0 ? 0 : obstacles.length, problems, (index) =>
    within({ path: ["obstacles", index] }, () => {
      const obstacle = obstacles[index];
      const challenge = new Challenge(obstacle, adventure, party, rules, solver);
      const harm = harmOf(obstacle, game, rules, solver);
      const odds = party.map((who) => challenge.oddsFor(who));
      const row: Row = {
        index,
        obstacle: obstacle.name,
        check: obstacle.x === undefined ? obstacle.check : `${obstacle.check} (X = ${obstacle.x})`,
        cells: cellsOf(odds, party, harm, solver),
        atLeast: atLeast(odds),
        best: bestOf(odds, party),
        tiers: challenge.tiers,
        damage: harm?.notation,
        note: harm?.mayBeCritical ? CRITICAL_FALL : undefined,
      };
      const assumptions = [...(challenge.planFor(party[0]).assumptions ?? []), ...(harm?.assumptions ?? [])];
      return { row, harm, assumptions, warnings: [...challenge.warnings, ...(harm?.warnings ?? [])] };
    }),
  );

  const harmful = solved.flatMap(({ row, harm }) => (harm ? [{ row, harm }] : []));
  const carriesDamage = game === "hlidka" && harmful.length > 0;
  const standingOf = ({ knockOut }: Adventurer, column: number): Chance | undefined =>
    carriesDamage && knockOut !== undefined
      ? stillStanding(
          knockOut,
          harmful.map(({ row, harm }) => ({ odds: row.cells[column], harm })),
          solver,
        )
      : undefined;
  return {
    title: adventure.title,
    game,
    party: party.map((who, column) => ({ name: who.name, index: who.index, standing: standingOf(who, column) })),
    rows: solved.map(({ row }) => row),
    houseRules: ruleChanges(BOOKS[game], rules[game], [game]),
    warnings: uniqueTexts([
      ...[...party, ...solved].flatMap(({ warnings }) => warnings),
      ...(harmful.length > 0 ? missingLimits(party, game) : []),
    ]),
    assumptions: uniqueTexts([
      ...solved.flatMap(({ assumptions }) => assumptions),
      ...(carriesDamage
        ? lifeAssumptions(
            rules,
            party.some(({ death }) => death !== undefined),
          )
        : []),
    ]),
    problems,
  };
}

function missingLimits(party: readonly Adventurer[], game: Game): Text[] {
  const namesOf = (lacks: (who: Adventurer) => boolean): string =>
    party
      .filter(lacks)
      .map(({ name }) => name)
      .join(", ");
  const noLife = namesOf(({ knockOut }) => knockOut === undefined);
  const noDeath = namesOf(({ knockOut, death }) => knockOut !== undefined && death === undefined);
  const [life, death] =
    game === "hlidka"
      ? [text("hit points", "životů"), "ODO"]
      : [text("Odl or a wound limit", "Odl či meze zranění"), "Odl"];
  return [
    noLife &&
      text(
        `Without ${life.en}, the chance of a knock-out is left out for: ${noLife}.`,
        `Bez ${life.cs} nelze určit šanci na vyřazení: ${noLife}.`,
      ),
    noDeath &&
      text(
        `Without ${death}, the chance of death is left out for: ${noDeath}.`,
        `Bez ${death} nelze určit šanci na smrt: ${noDeath}.`,
      ),
  ].filter((warning) => warning !== "");
}

/** How one cell's number came about. The indexes are positions in the adventure. */
export function explainCell(adventure: Adventure, rules: Ruleset, obstacle: number, member: number): Plan {
  const party = each(adventure.party.length, [], (index) => adventurerOf(adventure, index, rules));
  const who = party.find(({ index }) => index === member) ?? adventurerOf(adventure, member, rules);
  return new Challenge(adventure.obstacles[obstacle], adventure, party, rules, new Solver()).planFor(who);
}
