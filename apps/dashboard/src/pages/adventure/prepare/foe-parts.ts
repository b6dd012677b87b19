// A foe's fields, for a fight and for the shelf of monsters.
import type { GameSystem } from "@kostka/workbench/catalogue";
import { say } from "../../../state/preferences.ts";
import type { FoeDraft } from "../draft.ts";
import { type Editing, inside } from "./editor.ts";
import { fighterParts } from "./fighter-parts.ts";
import { otherValuesSection } from "./foe-values.tsx";
import { onlyIf, type Part, type Section, textPart } from "./parts.tsx";

export function foeParts(
  foe: Editing<FoeDraft>,
  system: GameSystem,
  nameLabel: string,
): { main: Part[] } & Record<"equipment" | "others" | "tactics", Section> {
  const parts = fighterParts(inside(foe, "values", []), foe.problems, system, "foe");
  const main = [
    textPart(inside(foe, "name", ""), nameLabel, { size: "double" }),
    textPart(inside(foe, "count", ""), say("How many", "Počet"), { placeholder: "1" }),
    ...onlyIf(system.life.hasHitPoints, textPart(inside(foe, "hitPoints", ""), say("Hit points", "Životy"))),
    ...parts.numbers,
  ];
  const flight = textPart(inside(foe, "fleesAt", ""), say("Flees when left with", "Uteče, když mu zbývá"), {
    placeholder: say("points or %", "body nebo %"),
    brief: (it) => `${say("flees when left with", "uteče, když zbývá")} ${it}`,
  });
  return {
    main,
    equipment: { title: say("Equipment", "Výbava"), parts: parts.equipment, hint: parts.equipmentHint },
    others: otherValuesSection(foe, system, parts.more),
    tactics: { title: say("Tactics", "Taktika"), parts: [flight, ...parts.tactics] },
  };
}
