import { within } from "@kostka/base";
import { checkFighterCount } from "../../schema/fighter.ts";
import type { FightScene } from "../../schema/scene.ts";
import { Table } from "../table.ts";
import FIGHT from "./fight.kostka.ts";
import type { Kind, SceneParts } from "./kind.ts";

export function fightKind({ builder, roster, counters }: SceneParts): Kind<FightScene> {
  const table = new Table(
    "firstFoe",
    "lastFoe",
    "partySurprise",
    "foesSurprise",
    "mostRounds",
    "firstRoundCount",
    "firstHarmSum",
  );
  const members = roster.members.length;
  return {
    ruleFile: FIGHT,
    plays: "playFight",
    table,
    layOut(scene, index) {
      const { fight, rounds: mostRounds = builder.book.rules.fightRounds } = scene;
      const size = fight.reduce((sum, { count = 1 }) => sum + count, members);
      within({ path: ["fight"] }, () => checkFighterCount(size));
      const [partySurprise, foesSurprise] = (["partySurprised", "foesSurprised"] as const).map((key) =>
        within({ path: [key] }, () => builder.conditionOf(scene[key] ?? false, index)),
      );
      const [rounds, harms] = [counters.reserve(mostRounds + 1), counters.reserve(2 * size)];
      const firstFoe = roster.fighters.size + 1;
      roster.addFoes(index, harms + 1 + 2 * members);
      const fighters = Array.from({ length: size }, (_, place) =>
        place < members ? place + 1 : firstFoe + place - members,
      );

      builder.has.add("fight").add("harm");
      if (scene.partySurprised || scene.foesSurprised) builder.has.add("surprise");
      if (scene.rounds === undefined) builder.has.add("usualRounds");
      const attacks = fighters.reduce((sum, who) => sum + roster.listed[who - 1].fighter.attacks, 0);
      builder.steps += mostRounds * size * (size + attacks);
      const row = table.add({
        ...{ firstFoe, lastFoe: roster.fighters.size, partySurprise, foesSurprise, mostRounds },
        ...{ firstRoundCount: rounds + 1, firstHarmSum: harms + 1 },
      });
      return {
        row,
        endsIfPassed: scene.onSuccess?.end,
        endsIfFailed: scene.onFailure?.end,
        fight: { rounds: { start: rounds, count: mostRounds + 1 }, harms, fighters },
      };
    },
  };
}
