import type { RestScene } from "../../schema/scene.ts";
import { Table } from "../table.ts";
import type { Kind, Workshop } from "./kind.ts";
import REST from "./rest.kostka.ts";

export function restKind({ stage, effects }: Workshop): Kind<RestScene> {
  const table = new Table("restEffect", "restores");
  return {
    ruleFile: REST,
    plays: "playRest",
    table,
    layOut({ name, rest, restores }) {
      const rollers = stage.party.members;
      const healing = effects.rollAt(rest, ["rest"], { name, key: "rest", rollers });
      stage.steps += rollers.length;
      return { row: table.add({ restEffect: effects.addRolls({ healing }, rollers), restores }) };
    },
  };
}
