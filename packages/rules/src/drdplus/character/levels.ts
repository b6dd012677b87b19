import { formatCount, refuse, type Text, text } from "@kostka/base";
import { NOUNS } from "../../system/nouns.ts";
import { ABBREVIATIONS, EXPERIENCE_CATEGORIES, type Profession, type Property } from "../names.ts";
import { rowOf } from "../scale.ts";
import type { DrdplusRules } from "../settings.ts";
import { STANDINGS, standingOf } from "./creation.ts";
import { refusing } from "./faults.ts";

/** The experience that one evening's awards give. */
export function eveningTotal(rules: DrdplusRules, awards: readonly number[]): number {
  const categories = Object.keys(EXPERIENCE_CATEGORIES).length;
  const most = rules.experience.mostInCategory;
  if (awards.length !== categories || awards.some((points) => points < 0 || points > most)) {
    throw refuse(
      "experience-award",
      `An evening gives 0 to ${most} points in each of ${categories} categories.`,
      `Za večer se v každé z ${categories} kategorií dává 0 až ${formatCount(most, NOUNS.point, "cs")}.`,
    );
  }
  return awards.reduce((sum, points) => sum + points, 0);
}

/** The experience between the level before and this one. */
export function levelCost(rules: DrdplusRules, level: number): number {
  const row = level + rules.experience.levelOffset - (rules.levelCost === "leaving" ? 1 : 0);
  return level <= 1 ? 0 : rowOf(rules, "wounds", row).value;
}

export function experienceFor(rules: DrdplusRules, level: number): number {
  return level <= 1 ? 0 : experienceFor(rules, level - 1) + levelCost(rules, level);
}

export function levelOf(rules: DrdplusRules, experience: number): number {
  let level = 1;
  while (level < rules.experience.topLevel && experienceFor(rules, level + 1) <= experience) level++;
  return level;
}

/** Refuses illegal rises, and returns a warning for each that only some sources allow. */
export function checkLevelUps(
  rules: DrdplusRules,
  profession: Profession,
  levelUps: readonly (readonly Property[])[],
  onFault = refusing,
): Text[] {
  const { topLevel } = rules.experience;
  if (levelUps.length >= topLevel) {
    throw refuse(
      "top-level",
      `The top level is ${topLevel}.`,
      `Nejvyšší úroveň je ${topLevel}.`,
      "levelUps",
      topLevel - 1,
    );
  }
  return levelUps.flatMap((raised, index) => {
    const level = index + 2;
    const illegal = (code: string, en: string, cs: string): Text[] => {
      onFault(refuse(code, `Level ${level}: ${en}`, `${level}. úroveň: ${cs}`, "levelUps", index));
      return [];
    };
    if (raised.length !== 2 || raised[0] === raised[1]) {
      return illegal("level-up-two", "a level raises two different properties.", "musí růst dvě různé vlastnosti.");
    }
    for (const property of raised) {
      const standing = standingOf(profession, property);
      const most = rules.risesRunning[standing];
      if (index < most || !levelUps.slice(index - most, index).every((earlier) => earlier.includes(property))) continue;
      return illegal(
        "level-up-running",
        `${ABBREVIATIONS[property]} is a ${standing} property, which may not rise on ${most + 1} levels running.`,
        `${ABBREVIATIONS[property]} je ${STANDINGS[standing].cs} vlastnost a nesmí růst ${most + 1}× po sobě.`,
      );
    }
    if (standingOf(profession, raised[0]) !== standingOf(profession, raised[1])) return [];
    if (rules.levelUp === "oneOfEach") {
      return illegal(
        "level-up-each",
        "one primary and one secondary property must rise.",
        "musí růst jedna hlavní a jedna vedlejší vlastnost.",
      );
    }
    return [
      text(
        `Level ${level} does not raise one primary and one secondary property. Some sources forbid that.`,
        `${level}. úroveň nezvyšuje jednu hlavní a jednu vedlejší vlastnost. Některé zdroje to zakazují.`,
      ),
    ];
  });
}
