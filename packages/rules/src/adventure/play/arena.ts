// Many small fights as one program, since making an evening of each would take longer than fighting it.
import { refuse, remember, type Text, uniqueTexts } from "@kostka/base";
import { LIMITS, type Program } from "@kostka/dice";
import type { Combat } from "../../system/combat.ts";
import type { ModelCells } from "../../system/models.ts";
import type { Rulebook } from "../../system/rulebook.ts";
import { fighterOf } from "../fighter.ts";
import { memberActorOf, Party } from "../party.ts";
import type { Member } from "../schema/fighter.ts";
import ARENA from "./arena.kostka.ts";
import { EveningBuilder } from "./builder.ts";
import DEFAULTS from "./defaults.kostka.ts";
import { constantsOf, STEPS, stateOf } from "./evening.ts";
import ORDER from "./order.kostka.ts";
import { assumptionsOf } from "./remarks.ts";
import { Roster } from "./roster.ts";
import FIGHT from "./scenes/fight.kostka.ts";
import { Table } from "./table.ts";
import TARGETS from "./targets.kostka.ts";
import TURN from "./turn.kostka.ts";
import WOUNDS from "./wounds.kostka.ts";

/** One fighter against one or more of a kind. Bouts that name the same object share its row of numbers. */
export interface Bout {
  readonly challenger: ModelCells;
  /** Never the same object as `challenger`. */
  readonly foe: ModelCells;
  readonly count: number;
}

/** How a challenger's fights ended. In a draw the rounds ran out, or both sides went down. */
export interface Endings {
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

export interface Arena {
  /** Each trial fights one of the bouts, all being equally likely. */
  readonly program: Program;
  readonly assumptions: readonly Text[];
  /** One for each bout, from a tally's counters. */
  endingsIn(counters: Float64Array): Endings[];
}

const ENDINGS = 3;

function memberOf({ hitPoints, ...values }: ModelCells, row: number): Member {
  return { name: String(row), hitPoints, values };
}

/** Throws what an adventure would about this fighter, such as that their weapon is too heavy to use. */
export function checkModel(cells: ModelCells, book: Rulebook): void {
  const actor = memberActorOf(memberOf(cells, 1), [], book);
  fighterOf(actor, { isFoe: false, fights: true, mayDrown: false }, book);
}

/** Builds the program for bouts of close combat, out of the rule files that an evening's fights run on. */
export function arenaOf(bouts: readonly Bout[], combat: Combat<object>, book: Rulebook): Arena {
  const copies = new Map<ModelCells, number>();
  for (const { challenger, foe, count } of bouts) {
    remember(copies, challenger, () => 1);
    copies.set(foe, Math.max(count, copies.get(foe) ?? 0));
  }
  const rows = [...copies].flatMap(([cells, count]) => new Array<ModelCells>(count).fill(cells));
  const members = rows.map(memberOf);
  // No check is rolled, so nobody's chance at one is asked for.
  const builder = new EveningBuilder(new Party(members, book), combat, [{ name: "", fight: [] }], () => 0);
  builder.has.add("fight").add("harm").add("usualRounds");
  const roster = new Roster(members, false, builder);
  if (roster.members.some(({ knockOut = 1 }) => knockOut <= 0)) {
    throw refuse(
      "never-standing",
      "Under these rules a model fighter is down before the first blow.",
      "Podle těchto pravidel je modelový bojovník vyřazený už před první ranou.",
    );
  }

  const mostRounds = builder.book.rules.fightRounds;
  // A fight also counts its rounds and the harm done. Those go to counters after the endings, which nobody reads.
  const unread = ENDINGS * bouts.length + 1;
  const table = new Table("challenger", "firstFoe", "lastFoe", "firstEnding", "mostRounds", "firstRoundCount");
  for (const [index, { challenger, foe, count }] of bouts.entries()) {
    const firstFoe = rows.indexOf(foe) + 1;
    table.add({
      ...{ challenger: rows.indexOf(challenger) + 1, firstFoe, lastFoe: firstFoe + count - 1 },
      ...{ firstEnding: ENDINGS * index + 1, mostRounds, firstRoundCount: unread },
    });
  }
  const size = 1 + Math.max(...copies.values());
  const files = [ARENA, combat.ruleFile, DEFAULTS, FIGHT, WOUNDS, TARGETS, ORDER, TURN];
  const program = book.link(
    ARENA.script.statements,
    { ...constantsOf(builder), bouts: bouts.length },
    {
      definitions: files.flatMap(({ script }) => script.definitions),
      shared: {
        ...stateOf(builder, roster, size),
        ...{ ...roster.fighters.columns, ...roster.numbers.columns, ...table.columns },
        harmSums: rows.map(() => unread),
      },
      counters: unread + mostRounds,
    },
  );
  return {
    program: { ...program, mostSteps: LIMITS.trialSteps + STEPS.inOneRoll * mostRounds * size * size },
    assumptions: uniqueTexts([...assumptionsOf(builder, roster), ...builder.assumptions]),
    endingsIn: (counters) =>
      bouts.map((_, index) => {
        const [won, drawn, lost] = counters.subarray(ENDINGS * index);
        return { won, drawn, lost };
      }),
  };
}
