// The game's four kinds of roll. Every activity is one of them with its own modifiers.
import { attempt, inEach, type Text, text } from "@kostka/base";
import { assuming, type Ruleset } from "../registry/ruleset.ts";
import { lines, plus } from "../script.ts";
import { extend, LABELS, plainCheck, planCheck, planTiers, type Tier } from "../system/check.ts";
import { type Modifier, totalOf } from "../system/modifiers.ts";
import { choice, type Given, number, optional, type Parameter } from "../system/parameter.ts";
import type { Plan } from "../system/question.ts";
import { DERIVED, PROPERTIES } from "./names.ts";
import { type Quantity, UNIT_ALIASES, UNITS, type Unit, unitsOf } from "./scale.ts";
import { FORMS } from "./settings.ts";

const NAMES = { ...PROPERTIES, ...DERIVED };

export const BONUS = number(text("Bonus to the roll", "Bonus k hodu"));
export const UNIT: Parameter<Unit | undefined> = {
  ...optional(choice(text("Unit", "Jednotka"), UNITS, UNIT_ALIASES)),
  offered: ({ quantity }) => unitsOf((quantity || "distance") as Quantity),
};
export const DIFFICULTY = number(text("Difficulty", "Obtížnost"));

export function property(name: keyof typeof NAMES): Parameter<number> {
  return number(NAMES[name]);
}

export function fromProperty(name: keyof typeof NAMES, value: number): Modifier {
  return { label: NAMES[name], value };
}

export const FORM = optional(
  choice(text("Form of the rule, if not the ruleset's", "Podoba pravidla, liší-li se od nastavení"), FORMS),
);

type FormSetting = "jumpForm" | "huntForm" | "singingForm";

/** Picks between the article's and the libraries' form of a rule, and says which it was. */
export function formOf(
  rules: Ruleset,
  setting: FormSetting,
  asked: keyof typeof FORMS | undefined,
): { isArticle: boolean; assumptions: Text[] } {
  const form = asked ?? rules.drdplus[setting];
  const assumptions = assuming({ ...rules, drdplus: { ...rules.drdplus, [setting]: form } }, "drdplus", setting);
  return { isArticle: form === "article", assumptions };
}

/** A parameter that only one form of a rule reads. */
export function onlyIn<Value>(
  form: keyof typeof FORMS,
  setting: FormSetting,
  parameter: Parameter<Value>,
): Parameter<Value> {
  const counts = (given: Given, { drdplus }: Ruleset): boolean => {
    const asked = attempt(() => FORM.read(given.form));
    return asked.problem !== undefined || (asked.value ?? drdplus[setting]) === form;
  };
  return { ...parameter, counts };
}

export const OTHER_FORM = text("it belongs to the other form of the rule", "patří k druhé podobě pravidla");

export function successRoll(
  rules: Ruleset,
  modifiers: readonly Modifier[],
  difficulty: number,
  tieSucceeds = true,
): Plan {
  return extend(planCheck({ ...plainCheck(rules, "drdplus", totalOf(modifiers), difficulty), tieSucceeds }, rules), {
    modifiers,
  });
}

export function extendedRoll(
  dice: string,
  modifiers: readonly Modifier[],
  tiers: readonly Tier[],
  none?: Omit<Tier, "from">,
): Plan {
  return extend(planTiers({ dice, bonus: totalOf(modifiers) }, tiers, none), { modifiers });
}

export const TIES = {
  stand: text("stands", "platí"),
  win: text("is a win", "je výhra"),
  lose: text("is a loss", "je prohra"),
  reroll: text("is rolled again", "hází se znovu"),
} as const;

export function comparisonRoll(
  rules: Ruleset,
  modifiers: readonly Modifier[],
  against: number,
  ties: keyof typeof TIES,
): Plan {
  const [own, theirs] = [totalOf(modifiers), against].map((bonus) => plus(rules.drdplus.roll, bonus));
  const roll = `lead = ${own} - (${theirs})`;
  return {
    script: lines(
      ties === "reroll" ? `lead = 0; while lead == 0 { ${roll} }` : roll,
      "output margin = lead",
      `output win = lead ${ties === "win" ? ">=" : ">"} 0`,
      `output tie = ${ties === "stand" ? "lead == 0" : "0 > 0"}`,
      `output lose = lead ${ties === "lose" ? "<=" : "<"} 0`,
    ),
    short: `${own} ${ties === "win" ? ">=" : ">"} ${theirs}`,
    labels: {
      margin: text("Margin", "Rozdíl hodů"),
      win: text("Win", "Výhra"),
      tie: LABELS.tie,
      lose: text("Loss", "Prohra"),
    },
    notes: ties === "stand" ? [] : [inEach((it) => `${text("A tie", "Remíza")[it]} ${TIES[ties][it]}.`)],
    modifiers,
  };
}

export function qualityRoll(dice: string, modifiers: readonly Modifier[], label: Text, unit: Unit | undefined): Plan {
  const roll = plus(dice, totalOf(modifiers));
  return { script: lines(`t = ${roll}`, "output bonus = t"), short: roll, labels: { bonus: label }, modifiers, unit };
}
