import { idsOf, mapRecord, refuse, type Text, text } from "@kostka/base";
import {
  ABBREVIATIONS,
  ORIGINS,
  PROFESSIONS,
  PROPERTIES,
  PROPERTY_IDS,
  type Profession,
  type Property,
  RACES,
  type SkillType,
} from "../names.ts";
import { bonusOf, rowOf } from "../scale.ts";
import type { DrdplusRules } from "../settings.ts";
import type { Background, Character, Properties } from "./character.ts";
import { type OnFault, refusing } from "./faults.ts";

export type Standing = "primary" | "secondary";

/** What a property is to a profession, in words. */
export const STANDINGS: Readonly<Record<Standing, Text>> = {
  primary: text("primary", "hlavní"),
  secondary: text("secondary", "vedlejší"),
};

/** Whether the property is one of the profession's two primary ones. */
export function standingOf(profession: Profession, property: Property): Standing {
  return PROFESSIONS[profession].primary.includes(property) ? "primary" : "secondary";
}

export interface Body {
  readonly properties: Properties;
  readonly size: number;
  readonly kg: number;
  readonly cm: number;
}

/** What race and sex give. */
export function bodyOf(rules: DrdplusRules, { race, sex }: Pick<Character, "race" | "sex">): Body {
  const men = rules.races[race];
  const women = sex === "female" ? rules.women[RACES[race].people] : undefined;
  return {
    properties: mapRecord(PROPERTIES, (_, property) => men[property] + (women?.[property] ?? 0)),
    size: men.size + (women?.size ?? 0),
    kg: women?.weight ? rowOf(rules, "kg", bonusOf(rules, "kg", men.kg) + women.weight).value : men.kg,
    cm: men.cm,
  };
}

type FateChoice = Pick<Character, "profession" | "fate" | "increases" | "fateRolls">;

/** What fate adds to each property, by choice or by dice. */
export function fateIncreases(
  rules: DrdplusRules,
  { profession, fate, increases, fateRolls }: FateChoice,
  onFault = refusing,
): Properties {
  if (increases && !fateRolls) {
    checkChoice(rules, { profession, fate }, increases, onFault);
    return increases;
  }
  if (increases || !fateRolls) {
    throw refuse(
      "fate-method",
      "Give either increases (points spent on primary and secondary properties) or fateRolls (a die for each property).",
      "Uveďte buď body rozdělené mezi hlavní a vedlejší vlastnosti (klíč „increases“), nebo hod za každou vlastnost (klíč „fateRolls“).",
      "increases",
    );
  }
  return mapRecord(fateRolls, (face, property) => {
    const increase: number | undefined = rules.fateDice[fate][standingOf(profession, property)][face - 1];
    if (increase !== undefined) return increase;
    const name = ABBREVIATIONS[property];
    throw refuse(
      "fate-face",
      `${name} needs the face of a k6, from 1 to 6.`,
      `U vlastnosti ${name} chybí hod k6, tedy číslo od 1 do 6.`,
      "fateRolls",
    );
  });
}

const propertiesOf = (profession: Profession, standing: Standing): Property[] =>
  PROPERTY_IDS.filter((property) => standingOf(profession, property) === standing);

/** The points of fate that are spent on the primary properties, and on the secondary ones. */
export const fatePointsSpent = (profession: Profession, increases: Properties): Record<Standing, number> =>
  mapRecord(STANDINGS, (_, standing) => propertiesOf(profession, standing).reduce((sum, it) => sum + increases[it], 0));

function checkChoice(
  rules: DrdplusRules,
  { profession, fate }: FateChoice,
  increases: Properties,
  onFault: OnFault,
): void {
  const points = rules.fatePoints[fate];
  for (const standing of idsOf(STANDINGS)) {
    const spent = fatePointsSpent(profession, increases)[standing];
    if (spent === points[standing]) continue;
    const names = propertiesOf(profession, standing)
      .map((property) => ABBREVIATIONS[property])
      .join(", ");
    onFault(
      refuse(
        "fate-points",
        `The points for ${standing} properties (${names}) must add up to ${points[standing]} with this fate, not ${spent}.`,
        `Body na ${STANDINGS[standing].cs} vlastnosti (${names}) musí při tomto osudu dát dohromady ${points[standing]}, ne ${spent}.`,
        "increases",
      ),
    );
  }
  const excessive = PROPERTY_IDS.find((property) => increases[property] > points.most);
  if (!excessive) return;
  onFault(
    refuse(
      "fate-most",
      `This fate allows at most ${points.most} in one property, and ${ABBREVIATIONS[excessive]} has ${increases[excessive]}.`,
      `Tento osud dovoluje přidat jedné vlastnosti nejvýše ${points.most}, ale ${ABBREVIATIONS[excessive]} má ${increases[excessive]}.`,
      "increases",
    ),
  );
}

/** What a character who gives no background counts as having. */
export const NO_BACKGROUND: Background = { origin: 0, possession: 0, skills: 0 };

/** What background points are spent on. */
export const BACKGROUND_PARTS: Readonly<Record<keyof Background, Text>> = {
  origin: text("Origin", "Původ"),
  possession: text("Possession", "Majetek"),
  skills: text("Skills", "Dovednosti"),
};

export interface Upbringing {
  readonly origin: Text;
  readonly gold: number;
  readonly skillPoints: Readonly<Record<SkillType, number>>;
  readonly unspent: number;
}

export function upbringingOf(
  rules: DrdplusRules,
  { profession, fate }: FateChoice,
  background: Background,
  onFault = refusing,
): Upbringing {
  for (const part of idsOf(background)) {
    const most = Math.min(ORIGINS.length - 1, part === "origin" ? Infinity : background.origin + rules.aboveOrigin);
    if (background[part] <= most) continue;
    const fault = refuse(
      "background-part",
      `${BACKGROUND_PARTS[part].en}: at most ${most} background points fit here. The top is ${ORIGINS.length - 1}, and possession and skills may exceed origin by ${rules.aboveOrigin}.`,
      `${BACKGROUND_PARTS[part].cs}: nejvýše ${most}. Strop je ${ORIGINS.length - 1} a majetek ani dovednosti nesmějí původ převýšit o víc než ${rules.aboveOrigin}.`,
      "background",
      part,
    );
    // The tables have no row beyond the top.
    (background[part] < ORIGINS.length ? onFault : refusing)(fault);
  }
  const available = rules.fatePoints[fate].background;
  const spent = background.origin + background.possession + background.skills;
  if (spent > available) {
    onFault(
      refuse(
        "background-points",
        `This fate gives ${available} background points, and ${spent} are spent.`,
        `Rozdělených bodů zázemí je moc: ${spent}. Tento osud jich dává jen ${available}.`,
        "background",
      ),
    );
  }
  return {
    origin: ORIGINS[background.origin],
    gold: rules.gold[background.possession],
    skillPoints: mapRecord(rules.skillPoints[profession], (points) => points[background.skills]),
    unspent: available - spent,
  };
}
