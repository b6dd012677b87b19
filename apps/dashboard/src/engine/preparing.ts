// Runs in the worker: what the Prepare view shows beside its fields.
import { formatChanceBriefly, type Problem } from "@kostka/base";
import type { Member } from "@kostka/workbench/adventure";
import type { Game } from "@kostka/workbench/catalogue";
import { allFaults, filedValues, firstTries } from "@kostka/workbench/preparing";
import { UNKNOWN } from "@kostka/workbench/sheet";
import type { Values } from "../pages/adventure/draft.ts";
import type { Positions, Reading } from "../pages/adventure/reading.ts";
import type { Context } from "./answers.ts";

type Order = Pick<Reading, "adventure" | "positions">;

export interface Findings {
  readonly problems: readonly Problem[];
  /** They come back, so that a late answer is matched to the rows that it was made from. */
  readonly positions: Positions;
}

const MOST_IN_A_LINE = 10;

export interface ChanceLine {
  readonly chances: string;
  readonly warnings: readonly string[];
}

/** `lines` holds each check's chances, by the scene's row in the draft. */
export function chanceLines(
  context: Context,
  { adventure, positions }: Order,
): Findings & { lines: Map<number, ChanceLine> } {
  const tries = firstTries(adventure, context);
  const lines = tries.map(({ chances, warnings }, index): [number, ChanceLine] => [
    positions.obstacles[index],
    {
      chances: chances
        .slice(0, MOST_IN_A_LINE)
        .map(
          (chance, who) =>
            `${adventure.party[who].name}\u00a0${chance ? formatChanceBriefly(chance, context.language) : UNKNOWN}`,
        )
        .join(" · "),
      warnings: warnings.map((it) => it[context.language]),
    },
  ]);
  return { lines: new Map(lines), problems: tries.flatMap(({ problems }) => problems), positions };
}

export function faults(context: Context, { adventure, positions }: Order): Findings {
  return { problems: allFaults(adventure, context), positions };
}

/** By the row in the draft. */
export function filed(
  context: Context,
  game: Game,
  members: readonly (readonly [row: number, Member])[],
): Map<number, Values> {
  return new Map(members.map(([row, member]) => [row, filedValues(game, member, context)]));
}
