// Odd but legal house rules: everything that reads the ruleset must answer with real numbers or refuse in our way.
import { balanceOf, Evaluator, GameOdds, ladder, takeawaysOf, verdictOf } from "@kostka/analysis";
import { exactOutcomes } from "@kostka/analysis/outcomes";
import { attempt } from "@kostka/base";
import { Budget, parse, print } from "@kostka/dice";
import {
  buildCharacter,
  CALCULATORS,
  QUESTIONS,
  rulebookOf,
  rulesetOf,
  SAMPLE_CHARACTERS,
  SETTINGS,
} from "@kostka/rules";
import { expect, test } from "vitest";

const ODD_DICE = ["1k1", "1k6 - 4", "2k6+", "3k6!", "-1k4", "1k6 > 3", "if 1k2 == 1 then 0 else 20"];

const CASES = [
  ...QUESTIONS.map((question) => [question, { ...question.example, ...(/duel/.test(question.id) && { rounds: 1 }) }]),
  ...[
    ["drdplus jump", { form: "libraries", speed: 3 }],
    ["drdplus hunt", { form: "libraries", knack: 3, time: 2 }],
    ["drdplus chasm", { agility: 0, width: 4.2 }],
    ["hlidka duel", { hitPoints: 2, tenacity: true, foeHitPoints: 2, rounds: 1 }],
  ].map(([id, parameters]) => [QUESTIONS.find((question) => question.id === id), parameters]),
];

function filled(cells, value) {
  if (typeof cells === "number") return value;
  if (Array.isArray(cells)) return cells.map(() => value);
  return Object.fromEntries(Object.entries(cells).map(([key, inner]) => [key, filled(inner, value)]));
}

function oddValues({ kind, value, choices, bounds }) {
  if (kind === "flag") return [!value];
  if (kind === "choice") return Object.keys(choices).slice(1);
  if (kind === "dice") return ODD_DICE;
  return [...new Set([bounds.min, Math.max(0, bounds.min), bounds.max])].map((extreme) => filled(value, extreme));
}

/** The result as text, in which a number that is not finite shows. Undefined if the work is refused. */
function written(work) {
  const { value, problem } = attempt(work);
  const text = JSON.stringify(problem?.text ?? value, (_, it) =>
    typeof it === "number" && !Number.isFinite(it) ? String(it) : it instanceof Map ? [...it] : it,
  );
  const at = text?.search(/NaN|Infinity|undefined/) ?? -1;
  if (at >= 0) expect.fail(text.slice(Math.max(0, at - 60), at + 60));
  return problem ? undefined : value;
}

const solved = new Set();
// A setting is of one game, so the other game's programs are worked out only once.
const memory = new Evaluator();
const BALANCED =
  /checkDie|tieSucceeds|dvantage$|^critical(s|Die)|^growth|^roll|series|unitBonuses|races|professionBonus|experience|risesRunning/;

test.each(Object.entries(SETTINGS).flatMap(([game, settings]) => Object.keys(settings).map((key) => [game, key])))(
  "%s.%s",
  (game, key) => {
    for (const value of oddValues(SETTINGS[game][key])) {
      const rules = rulesetOf({ [game]: { [key]: value } });
      for (const [question, parameters] of CASES.filter(([{ id }]) => id.startsWith(game))) {
        const plan = written(() => question.plan(parameters, rulebookOf(rules, question.game)));
        const script = plan && print(plan.program());
        if (!script || solved.has(script)) continue;
        solved.add(script);
        // A script of our own making must always parse.
        const { program, warnings } = parse(script);
        expect(warnings).toEqual([]);
        written(() => exactOutcomes(program, new Budget(2e7)).chances);
      }
      for (const calculator of CALCULATORS)
        written(() => calculator.calculate(calculator.example, rulebookOf(rules, calculator.game)));
      for (const sample of SAMPLE_CHARACTERS) written(() => buildCharacter(sample, rules.drdplus));
      if (!BALANCED.test(key)) continue;
      written(() => ladder(new GameOdds(rules, game, memory.allowing()), undefined, 0.5));
      const balance = written(() => balanceOf(rules, memory.allowing()));
      if (balance) written(() => [takeawaysOf(balance, "en"), verdictOf(balance, undefined, "cs")]);
    }
  },
);
