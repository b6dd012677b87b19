import { foldName, parse, type Text, text, uniqueTexts, within } from "@kostka/dice";
import { count } from "../catalogue/parameter.ts";
import { dieOf, extend } from "../check.ts";
import { ATTRIBUTES } from "../hlidka/attributes.ts";
import { ADVANTAGE, advantageModifiers } from "../hlidka/general-rules.ts";
import { nearest, refuse } from "../input.ts";
import { fromGm, GM_MODIFIER, type Modifier, totalOf } from "../modifiers.ts";
import { type NotationRequest, type Prepared, type QuestionRequest, unused, valuesIn } from "../request.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import type { BookForm } from "./recognise.ts";
import { type Lookup, namesOfSide, planBookForm, resolveSide } from "./resolve.ts";
import { type Stats, statName, statsOf } from "./stats.ts";

function extrasOf(request: NotationRequest, rules: Ruleset): { advantage: Modifier[]; all: Modifier[] } {
  const [advantages, disadvantages] = (["advantage", "disadvantage"] as const).map((key) =>
    within({ path: [key] }, () => count(ADVANTAGE).read(request[key])),
  );
  const advantage = advantageModifiers(rules.hlidka, advantages, disadvantages);
  return {
    advantage,
    all: [...advantage, ...fromGm(within({ path: ["modifier"] }, () => GM_MODIFIER.read(request.modifier)))],
  };
}

/** The names that a book form needs, for a page that offers a field for each. */
export function namesNeeded(form: BookForm): { set: string[]; opponent: string[] } {
  const [left, right] = [[form.left], form.right].map((sides) => [
    ...new Map(sides.flatMap((side) => namesOfSide(side, form.game)).map(({ key, name }) => [key, name])).values(),
  ]);
  const isDifficulty = (name: string): boolean => foldName(name) === "x";
  return { set: [...left, ...right.filter(isDifficulty)], opponent: right.filter((name) => !isDifficulty(name)) };
}

export function prepareBookForm(form: BookForm, request: NotationRequest, rules: Ruleset): Prepared {
  const { game } = form;
  const [own, theirs] = (["set", "opponent"] as const).map((key) => {
    const values = valuesIn(request, key);
    return within({ path: [key] }, () => statsOf(game, rules, values));
  });
  const warnings = [...own.warnings, ...theirs.warnings];
  const used = new Set<unknown>();
  const lookUpIn =
    (sources: Stats[], isFormula: boolean): Lookup =>
    (name) => {
      const stat = sources.map((stats) => stats.get(name.key)).find(Boolean);
      used.add(stat);
      if (stat && name.isAttribute && !statName(game, name.name).isAttribute)
        warnings.push(unknownAttribute(name.name));
      if (stat) return stat;
      const guess = nearest(
        name.name,
        sources
          .flatMap((stats) => [...stats.values()].map((it) => it.name))
          .filter((it) => !statName(game, it).isAttribute && foldName(it) !== "x"),
      );
      if (name.isAttribute || isFormula) {
        throw refuse(
          "unknown-name",
          `${name.name} has no value. Give it one, as in ${name.name}=2.`,
          `${name.name} nemá hodnotu. Zadejte ji, třeba ${name.name}=2.`,
        );
      }
      const hint = guess ? text(` Did you mean ${guess}?`, ` Nemá to být ${guess}?`) : text("", "");
      warnings.push(
        text(
          `${name.name} has no value and counts as untrained.${hint.en}`,
          `${name.name} nemá hodnotu a počítá se jako neovládaná dovednost.${hint.cs}`,
        ),
      );
      return undefined;
    };

  const extras = extrasOf(request, rules);
  if (game === "drdplus" && extras.advantage.length > 0) throw noAdvantageInDrdplus();
  const [left, right] = within(
    { notation: request.notation },
    () =>
      [
        resolveSide(form.left, game, rules, lookUpIn([own.stats], form.left.kind === "formula")),
        form.right.map((side) =>
          resolveSide(side, game, rules, lookUpIn([theirs.stats, own.stats], side.kind === "formula")),
        ),
      ] as const,
  );
  const idle = [...own.stats.values(), ...theirs.stats.values()].filter(
    (stat) => !used.has(stat) && !statName(game, stat.name).isAttribute,
  );
  const plan = extend(planBookForm(form, left, right, extras.all, rules), {
    warnings: uniqueTexts([...warnings, ...unused(idle.map(({ name }) => name))]),
  });

  const die = dieOf(rules, game);
  const isStandard = left.dice === die && right.every(({ dice }) => dice === undefined || dice === die);
  const asQuestion = isStandard ? equivalentQuestion(form, left.bonus + totalOf(extras.all), right) : undefined;
  return { plan, program: parse(plan.script).program, asQuestion };
}

function unknownAttribute(name: string): Text {
  const known = ATTRIBUTES.map(({ modifier }) => modifier).join(", ");
  return text(
    `${name} is none of the attributes ${known}. Is it a slip?`,
    `${name} není žádný z atributů ${known}. Není to překlep?`,
  );
}

export function noAdvantageInDrdplus(): Error {
  return refuse(
    "no-advantage",
    "DrD+ has no advantage or disadvantage. Give a modifier.",
    "DrD+ výhodu ani nevýhodu nezná. Použijte opravu od PJ (modifier).",
  );
}

function equivalentQuestion(
  { game }: BookForm,
  bonus: number,
  right: readonly { dice?: string; bonus: number }[],
): QuestionRequest {
  const [{ dice, bonus: target }] = right;
  if (game === "hlidka")
    return { question: "hlidka check", parameters: { attribute: bonus, [dice ? "against" : "difficulty"]: target } };
  if (right.length > 1)
    return { question: "drdplus extended", parameters: { bonus, thresholds: right.map((side) => side.bonus) } };
  if (dice) return { question: "drdplus comparison", parameters: { bonus, against: target, ties: "win" } };
  return { question: "drdplus success", parameters: { bonus, difficulty: target } };
}
