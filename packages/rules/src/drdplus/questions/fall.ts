import { text } from "@kostka/base";
import { GROUP } from "../../system/group-titles.ts";
import { namesOf } from "../../system/items.ts";
import { choice, extra, flag, number, optional } from "../../system/parameter.ts";
import { axis, question } from "../../system/question.ts";
import { splitHarm } from "../../system/split.ts";
import { limitOf } from "../character/derived.ts";
import { fallAssumptions, powerOf, showPower, WOUNDS_OF_BONUS } from "../fall.ts";
import { DERIVED } from "../names.ts";
import { property } from "../rolls.ts";
import { assumingHalf, half } from "../scale.ts";
import type { DrdplusBook } from "../settings.ts";
import { SURFACES } from "../surfaces.ts";
import { woundThresholds } from "../wounds.ts";
import FALL from "./fall.kostka.ts";

export const fall = question({
  id: "drdplus fall",
  title: text("Fall", "Pád z výšky"),
  summary: text(
    "The wounds of a fall, and the chances that they knock an unhurt character out or kill.",
    "Zranění z pádu a šance, že zdravá postava upadne do bezvědomí nebo zemře.",
  ),
  parameters: {
    height: number(text("Height in metres", "Výška v metrech"), { min: 0, whole: false }),
    surface: optional(choice(text("Surface", "Povrch"), namesOf(SURFACES))),
    controlled: flag(text("Controlled jump", "Řízený skok")),
    bodyWeight: number(text("Body weight (HmP); 6 for 80 kg", "Hmotnost (HmP); pro 80 kg je 6")),
    agility: property("agility"),
    athletics: extra(text("Rank in athletics", "Stupeň atletiky"), { min: 0, max: 3 }),
    toughness: optional(number(DERIVED.toughness, { min: -20, max: 60 })),
  },
  groups: [
    { title: text("The fall", "Pád"), keys: ["height", "controlled", "surface"] },
    { title: GROUP.character, keys: ["bodyWeight", "agility", "toughness", "athletics"] },
  ],
  example: { height: 10, surface: "rock", bodyWeight: 6, agility: 2, toughness: 1 },
  plan({ height, surface, controlled, bodyWeight, agility, athletics, toughness }, book: DrdplusBook) {
    const { rules } = book;
    const drop = { height, surface, isControlled: controlled };
    const power = powerOf(drop, rules) + half(rules, bodyWeight);
    const limit = toughness === undefined ? undefined : limitOf(rules, toughness);
    const labels = {
      damage: text("Points of wounds", "Body zranění"),
      ...(limit !== undefined && {
        knockedOut: text("Unconscious or dead", "Bezvědomí nebo smrt"),
        dead: text("Dead", "Smrt"),
      }),
    };
    const from = limit === undefined ? undefined : woundThresholds(rules, limit);
    const thresholds = from && [
      { from: from.unconscious, label: text("Unconscious", "Bezvědomí") },
      { from: from.dead, label: text("Dead", "Smrt") },
    ];
    return {
      ...splitHarm(book.plan(FALL, { power, agility: agility + athletics, limit }, labels), thresholds ?? [], book),
      short: `W(${showPower(power, book)}) - W(${agility + athletics})`,
      notes: [WOUNDS_OF_BONUS],
      assumptions: [...fallAssumptions(drop, book), ...assumingHalf(book, bodyWeight)],
    };
  },
  axes: ({ height }) => ({
    along: axis("height", Math.max(0, Math.ceil(height) - 16), Math.max(20, Math.ceil(height) + 4)),
  }),
});
