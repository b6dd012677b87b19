// Lays out fighters' actions.
import { refuse } from "@kostka/base";
import { about } from "../../book/actors.ts";
import { BoundCheck, type Cast } from "../../book/bind.ts";
import type { Actor } from "../../system/actor.ts";
import { amountOf } from "../hazard.ts";
import { atPlace, notACheck } from "../obstacle-check.ts";
import { withNumbersOf } from "../party.ts";
import type { Action } from "../schema/action.ts";
import type { EveningBuilder } from "./builder.ts";
import { NEVER, Table } from "./table.ts";

const COLUMNS = [
  "heals",
  "actionRoll",
  "uses",
  "usesLeft",
  "actionCheck",
  "actionTargets",
  "actionSaves",
  "savesHalf",
] as const;

type ActionRow = Record<(typeof COLUMNS)[number], number | boolean>;

export const actionTable = (): Table<(typeof COLUMNS)[number]> => new Table(...COLUMNS);

/** The first row of a check that each of `rollers` makes. The right side may use the numbers of `opponent`. */
function addCheck(
  check: string,
  action: Action,
  rollers: readonly Actor[],
  opponent: Actor | undefined,
  builder: EveningBuilder,
): number {
  const { party, book } = builder;
  const form = party.formOf(check);
  if (!form) throw notACheck(check, book);
  const missing: Cast["missing"] = ({ name }, roller) =>
    roller
      ? refuse(
          "missing-attribute",
          `${roller.name} has no ${name}, which "${action.name}" needs.`,
          `Postavě ${roller.name} chybí ${name} pro akci „${action.name}“.`,
        )
      : refuse(
          "missing-attribute",
          `${name} has no value here. Write the difficulty as a number.`,
          `${name} tu nemá hodnotu. Obtížnost napište číslem.`,
        );
  const bound = new BoundCheck(
    form,
    { rollers, opponent: opponent?.stats ?? new Map(), given: new Map(), missing },
    book,
  );
  builder.warnings.push(...bound.warnings.map((it) => about(action.name, it)));
  return builder.addChecks(
    bound,
    rollers.map((who) => withNumbersOf(who, [], () => bound.rollOf(who))),
  );
}

function rowOf(action: Action, user: Actor, enemies: readonly Actor[], builder: EveningBuilder): ActionRow {
  const { name, check, save, uses = NEVER, targets = 1 } = action;
  const key = action.heal === undefined ? "damage" : "heal";
  const roll = amountOf(String(action[key]), [key], { scene: { name }, party: builder.party, rollers: [user] });
  builder.warnings.push(...roll.warnings.map((it) => about(name, it)));
  builder.assumptions.push(...roll.assumptions);
  builder.has.add("actions").add(key === "heal" ? "healing" : "harm");
  const isResisted = save !== undefined && enemies.length > 0;
  return {
    heals: key === "heal",
    actionRoll: builder.rolls.numberOf(roll.expressionFor(user)),
    uses,
    usesLeft: uses,
    actionCheck:
      check === undefined ? 0 : atPlace(["check"], () => addCheck(check, action, [user], undefined, builder)),
    actionTargets: targets === "all" ? NEVER : targets,
    actionSaves: isResisted ? atPlace(["save"], () => addCheck(save, action, enemies, user, builder)) : 0,
    savesHalf: action.half ?? false,
  };
}

/** A row for each of one fighter's actions. A save is laid out for each of `enemies`, in their order. */
export function actionRows(
  actions: readonly Action[],
  user: Actor,
  enemies: readonly Actor[],
  builder: EveningBuilder,
): ActionRow[] {
  return actions.map((action, index) =>
    atPlace([...user.path, "actions", index], () => rowOf(action, user, enemies, builder)),
  );
}
