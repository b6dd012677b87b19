import { formatChance, formatPercent, formatSigned, type Language, type Report, text } from "@kostka/base";
import { SHORT_GAME_NAMES } from "@kostka/rules";
import { notesOf } from "../words.ts";
import type { Converted } from "./convert.ts";
import type { Rung, Tuned } from "./tune.ts";

const SOUGHT = {
  difficulty: text("Difficulty", "Obtížnost"),
  opponent: text("Opponent's bonus", "Bonus protivníka"),
  bonus: text("Bonus", "Bonus"),
} as const;
const CHANCE = text("Chance", "Šance");

/** The value that was found, with a table of its neighbours. */
export function tunedReport(
  { of, value, target, chance, neighbours, warnings, subject }: Tuned,
  language: Language,
): Report {
  const [goal, reached] = [formatPercent(target, language, 7), formatChance(chance, language)];
  const summary =
    of === "bonus"
      ? text(
          `The lowest bonus with a chance of at least ${goal}. It gives ${reached}.`,
          `Nejnižší bonus se šancí alespoň ${goal}. Dává ${reached}.`,
        )
      : text(
          `The highest ${of === "difficulty" ? "difficulty" : "opponent's bonus"} with a chance of at least ${goal}. It gives ${reached}.`,
          `Nejvyšší ${of === "difficulty" ? "obtížnost" : "bonus protivníka"} se šancí alespoň ${goal}. Dává ${reached}.`,
        );
  return {
    title: `${SOUGHT[of][language]} ${of === "difficulty" ? value : formatSigned(value, language)}`,
    language,
    summary: [
      summary[language],
      ...(subject
        ? [
            text(
              `“${subject.obstacle}”: the chance ${subject.whose.en}.`,
              `„${subject.obstacle}“: šance, ${subject.whose.cs}.`,
            )[language],
          ]
        : []),
    ],
    tables: [
      {
        title: text("Neighbours", "Sousední hodnoty")[language],
        columns: [SOUGHT[of][language], CHANCE[language]],
        rows: neighbours.map((it) => [`${it.value === value ? "→ " : ""}${it.value}`, it.chance]),
      },
    ],
    notes: notesOf({ warnings }, language),
  };
}

/** A table of the difficulty for each level. */
export function ladderReport(rungs: readonly Rung[], target: number, language: Language): Report {
  const goal = formatPercent(target, language, 7);
  const title = text("Difficulties by level", "Obtížnosti podle úrovně")[language];
  return {
    title,
    language,
    summary: [
      text(
        `At these difficulties a specialist of each level has a chance of ${goal} or just above.`,
        `Při těchto obtížnostech má specialista na každé úrovni šanci ${goal} nebo o něco vyšší.`,
      )[language],
    ],
    tables: [
      {
        title: "",
        columns: [text("Level", "Úroveň"), SOUGHT.bonus, SOUGHT.difficulty, CHANCE].map((label) => label[language]),
        rows: rungs.map(({ level, bonus, difficulty, chance }) => [level, bonus, difficulty, chance]),
      },
    ],
    notes: [],
  };
}

/** The difficulty in the other game, and how far the chance moves. */
export function convertedReport({ to, difficulty, before, after }: Converted, language: Language): Report {
  const [was, is] = [before, after].map((chance) => formatChance(chance, language));
  const error = formatSigned(100 * (after.probability - before.probability), language);
  return {
    title: `${SHORT_GAME_NAMES[to]}: ${SOUGHT.difficulty[language].toLowerCase()} ${difficulty}`,
    language,
    summary: [
      text(
        `The chance was ${was} and becomes ${is}: an error of ${error} percentage points.`,
        `Šance byla ${was} a bude ${is}: rozdíl je ${error} p. b.`,
      )[language],
    ],
    tables: [],
    notes: [],
  };
}
