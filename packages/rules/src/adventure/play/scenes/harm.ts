import { refuse } from "@kostka/base";
import type { HarmScene } from "../../schema/scene.ts";
import { Table } from "../table.ts";
import HARM from "./harm.kostka.ts";
import type { Kind, SceneParts } from "./kind.ts";

export function harmKind({ builder, effects, casts }: SceneParts): Kind<HarmScene> {
  const table = new Table("harmCast", "harmEffect");
  return {
    ruleFile: HARM,
    plays: "playHarm",
    table,
    layOut(scene, index) {
      const { name, who, harm } = scene;
      if (who === "best" || who === "anyone") {
        throw refuse(
          "nothing-to-be-best-at",
          "Nothing is rolled here, so nobody is best at it. Name who suffers it, or leave this out for everyone.",
          "Tady se nehází, takže v tom nikdo není nejlepší. Uveďte, koho to postihne; jinak to postihne všechny.",
          "who",
        );
      }
      const rollers = casts.candidatesFor(scene);
      builder.steps += rollers.length * (1 + (harm.breath ?? 0));
      const harmEffect = effects.add(harm, { name, key: "harm", rollers });
      const waiting = rollers.filter((it) => !builder.startOf(it, index).isDone);
      return { row: table.add({ harmCast: casts.add(waiting, scene, index), harmEffect }), endsIfPassed: harm.end };
    },
  };
}
