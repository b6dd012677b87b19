import { type Text, text, uniqueTexts } from "@kostka/base";
import { build } from "@kostka/dice";
import { neededStat, statOf } from "../system/actor.ts";
import type { Falls } from "../system/game-system.ts";
import { namesOf } from "../system/items.ts";
import { NOUNS } from "../system/nouns.ts";
import { plus } from "../system/sums.ts";
import { ATTRIBUTES } from "./attributes.ts";
import { assumingHalf, half, idealBonus } from "./scale.ts";
import type { DrdplusBook, DrdplusRules } from "./settings.ts";
import { SURFACES } from "./surfaces.ts";

export interface Drop {
  readonly height: number;
  /** An id, or what the surface adds. */
  readonly surface?: string | number;
  readonly isControlled?: boolean;
}

/** All that is added to the die of a fall, but for the weight of whoever falls. */
export function powerOf({ height, surface, isControlled }: Drop, rules: DrdplusRules): number {
  const ground =
    typeof surface === "number" ? surface : rules.surfaces[(surface ?? rules.usualSurface) as keyof typeof SURFACES];
  return Math.round(Math.max(0, height - (isControlled ? rules.controlledJump : 0))) - rules.fallOffset + ground;
}

export function fallAssumptions({ surface, isControlled }: Drop, book: DrdplusBook): Text[] {
  return [
    ...book.assuming("fallDie", "fallOffset", surface === undefined ? "usualSurface" : "surfaces"),
    ...(isControlled ? book.assuming("controlledJump") : []),
  ];
}

/** A roll of the fall's die, as a player would write it. */
export const showPower = (power: number, book: DrdplusBook): string =>
  book.show(plus(build.value("drdplus.fallDie"), power));

export const WOUNDS_OF_BONUS = text(
  "W(…) is the points of wounds that the table gives for a bonus.",
  "W(…) jsou body zranění, které bonusu odpovídají v tabulce.",
);

const BY_WEIGHT = text(
  "Weight (HmP) adds to a fall's wounds, and Obr and Atletika take from them.",
  "Těžší postavu (HmP) pád zraní víc; pomáhá Obr a Atletika.",
);

const FOR_A_FALL = text("a fall", "pád");

function whatWeightIs(rules: DrdplusRules): Text {
  const usual = idealBonus(rules, "kg", 80) - rules.bodyWeightOffset;
  return text(`It is the body weight: ${usual} for 80 kg.`, `Je to hmotnost postavy: pro 80 kg je ${usual}.`);
}

export const FALLS: Falls<DrdplusRules> = {
  unit: NOUNS.metre,
  surfaces: namesOf(SURFACES),
  harmOf(drop, book, cast) {
    const { key } = ATTRIBUTES.find("HmP");
    const weights = cast.flatMap(({ stats }) => stats.get(key) ?? []);
    const halves = weights.flatMap((weight) => (weight.problem ? [] : assumingHalf(book, weight.value)));
    const power = powerOf(drop, book.rules);
    const hint = whatWeightIs(book.rules);
    return {
      notation: `W(${showPower(power, book)} + HmP/2) - W(Obr + Atletika)`,
      damageTo(who) {
        const agility =
          neededStat(who, ATTRIBUTES, "Obr", FOR_A_FALL) +
          (statOf(who.stats, ATTRIBUTES, "Atletika", "Athletics") ?? 0);
        return build.call(
          "drdplus.fallWounds",
          power + half(book.rules, neededStat(who, ATTRIBUTES, "HmP", FOR_A_FALL, hint)),
          agility,
        );
      },
      notes: [BY_WEIGHT],
      assumptions: [...fallAssumptions(drop, book), ...uniqueTexts(halves)],
    };
  },
};
