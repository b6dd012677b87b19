// A foe's fields, for a fight and for the shelf of monsters.
import { formatCount, formatPercent, type Noun, toNumber } from "@kostka/base";
import type { GameSystem } from "@kostka/workbench/catalogue";
import { language, say } from "../../../state/preferences.ts";
import type { FoeDraft } from "../draft.ts";
import { type Editing, inside } from "./editor.ts";
import { fighterParts } from "./fighter-parts.ts";
import { otherValuesSection } from "./foe-values.tsx";
import { onlyIf, type Part, type Section, textPart } from "./parts.tsx";

const HIT_POINT: Noun = { en: ["hit point", "hit points"], cs: ["život", "životy", "životů", "života"] };
const POINT: Noun = { en: ["point", "points"], cs: ["bod", "body", "bodů", "bodu"] };

/** "30%" or "4" with what it counts. */
function amountLeft(typed: string, { life }: GameSystem): string {
  const noun = life.hasHitPoints ? HIT_POINT : POINT;
  const amount = toNumber(typed.replace(/%$/, ""));
  if (amount === undefined) return typed;
  if (!typed.endsWith("%")) return formatCount(amount, noun, language.value);
  return `${formatPercent(amount / 100, language.value, 4)} ${say(`of its ${noun.en[1]}`, noun.cs[2])}`;
}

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
    brief: (it) => `${say("flees when left with", "uteče, když zbývá")} ${amountLeft(it, system)}`,
  });
  return {
    main,
    equipment: { title: say("Equipment", "Výbava"), parts: parts.equipment, hint: parts.equipmentHint },
    others: otherValuesSection(foe, system, parts.more),
    tactics: { title: say("Tactics", "Taktika"), parts: [flight, ...parts.tactics] },
  };
}
