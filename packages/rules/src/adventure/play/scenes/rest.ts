import type { RestScene } from "../../schema/scene.ts";
import { Table } from "../table.ts";
import type { Kind, SceneParts } from "./kind.ts";
import REST from "./rest.kostka.ts";

export function restKind({ builder, effects }: SceneParts): Kind<RestScene> {
  const table = new Table("restEffect", "restores");
  return {
    ruleFile: REST,
    plays: "playRest",
    table,
    layOut({ name, rest, restores }, index) {
      const rollers = builder.party.members;
      const healing = effects.rollAt(rest, ["rest"], { name, key: "rest", rollers });
      builder.steps += rollers.length;
      const waiting = rollers.filter((it) => !builder.startOf(it, index).isDone);
      return { row: table.add({ restEffect: effects.addRolls({ healing }, waiting), restores }) };
    },
  };
}
