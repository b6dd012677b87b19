// Whose numbers an obstacle's check and damage take, and what is said when one is missing.
import { refuse, type Text } from "@kostka/base";
import { namelessActor } from "../book/actors.ts";
import type { Cast } from "../book/bind.ts";
import { DIFFICULTY_KEY } from "../book/naming.ts";
import type { Party } from "./party.ts";
import type { Obstacle } from "./schema/scene.ts";

export function castOf(
  obstacle: Pick<Obstacle, "name" | "x" | "opponent">,
  { members, book }: Party,
): Cast & { warnings: readonly Text[] } {
  const { stats: opponent, warnings } = namelessActor(Object.entries(obstacle.opponent ?? {}), "opponent", book);
  const missing: Cast["missing"] = ({ key, name }, roller) => {
    if (key === DIFFICULTY_KEY) {
      const path = roller ? [] : ["x"];
      return refuse(
        "missing-x",
        "The check has the difficulty X. Give it a value.",
        "Hod má obtížnost X. Zadejte její hodnotu.",
        ...path,
      );
    }
    if (!roller) {
      return refuse(
        "missing-attribute",
        `The opponent needs a value, as in ${name}=2. Or write the difficulty as a number.`,
        `Protivníkovi chybí hodnota. Zadejte ji, třeba ${name}=2, nebo napište obtížnost číslem.`,
        "opponent",
      );
    }
    // An attribute that nobody has is more likely a slip in the obstacle.
    return refuse(
      "missing-attribute",
      `${roller.name} has no ${name}, which "${obstacle.name}" needs.`,
      `Postavě ${roller.name} chybí ${name} pro scénu „${obstacle.name}“.`,
      ...(members.some(({ stats }) => stats.has(key)) ? [name] : []),
    );
  };
  const given = namelessActor(obstacle.x === undefined ? [] : [["X", obstacle.x]], "x", book).stats;
  return { rollers: members, opponent, given, missing, warnings };
}
