// Finding the number that gives a wanted chance. The command and the page send the same order.
import {
  convert,
  convertedReport,
  GameOdds,
  ladder,
  ladderReport,
  readTarget,
  type Tuned,
  tuneBonus,
  tuneDifficulty,
  tunedReport,
  tuneObstacle,
} from "@kostka/analysis";
import { GAME_NUMBER, idsOf, type Report, readNumber, readWords, type Text, tidy, within } from "@kostka/base";
import { type Adventure, GAMES, readGame } from "@kostka/rules";
import { inLanguage } from "./answer.ts";
import { newEvaluator } from "./evaluator.ts";
import { settingOf } from "./options.ts";
import type { Language, Options } from "./types.ts";

export { AUDIENCES } from "@kostka/analysis";

type Field = "game" | "from" | "target" | "bonus" | "difficulty" | "toBonus" | "obstacle" | "for";

/** The fields are as the user typed them, and an error in one is placed at its key. */
export type TuningOrder = { readonly fields: Readonly<Partial<Record<Field, unknown>>> } & (
  | { readonly seek: "difficulty" | "bonus" | "ladder" | "convert" }
  | { readonly seek: "obstacle"; readonly adventure: Adventure; readonly warnings?: readonly Text[] }
);

export interface Tuning {
  readonly report: Report;
  /** For programs, as `--json` prints it. */
  readonly json: Readonly<Record<string, unknown>>;
}

function tuningOf(tuned: Tuned, language: Language): Tuning {
  const key = tuned.of === "bonus" ? "bonus" : "difficulty";
  const json = {
    [key]: tuned.value,
    chance: tuned.chance.probability,
    target: tuned.target,
    ...(tuned.of === "opponent" && { opposed: true }),
    neighbours: tuned.neighbours.map(({ value, chance }) => ({ [key]: value, chance: chance.probability })),
    warnings: inLanguage(tuned.warnings, language),
  };
  return { json, report: tunedReport(tuned, language) };
}

/** Finds a difficulty, a bonus, a difficulty for each level, an obstacle's difficulty, or a difficulty in the other game. */
export function tune(order: TuningOrder, options: Options = {}): Tuning {
  const { rules, language } = settingOf(options);
  const evaluator = newEvaluator();
  const fields = { ...order.fields, toBonus: order.fields.toBonus ?? 0, for: order.fields.for ?? "anyone" };
  const field = <T>(key: Field, read: (value: unknown) => T): T => within({ path: [key] }, () => read(fields[key]));
  const whole = (key: Field): number => field(key, (value) => readNumber(value, GAME_NUMBER));

  if (order.seek === "convert") {
    const numbers = { bonus: whole("bonus"), difficulty: whole("difficulty"), toBonus: whole("toBonus") };
    const from = field("from", readGame);
    const [to] = idsOf(GAMES).filter((game) => game !== from);
    const converted = convert({ from, to, ...numbers }, rules, evaluator);
    const [before, after] = [converted.before.probability, converted.after.probability];
    return {
      json: { ...converted, before, after, error: tidy(after - before) },
      report: convertedReport(converted, language),
    };
  }
  const target = field("target", readTarget);
  if (order.seek === "obstacle") {
    const goal = { obstacle: field("obstacle", readWords), audience: String(fields.for), target };
    const tuned = tuneObstacle(order.adventure, goal, rules, evaluator);
    return tuningOf({ ...tuned, warnings: [...(order.warnings ?? []), ...tuned.warnings] }, language);
  }
  const odds = new GameOdds(rules, field("game", readGame), evaluator);
  if (order.seek === "bonus") return tuningOf(tuneBonus(odds, whole("difficulty"), target), language);
  if (order.seek === "difficulty") return tuningOf(tuneDifficulty(odds, whole("bonus"), target), language);
  const rungs = ladder(odds, fields.bonus === undefined ? undefined : whole("bonus"), target);
  const json = { target, ladder: rungs.map((rung) => ({ ...rung, chance: rung.chance.probability })) };
  return { json, report: ladderReport(rungs, target, language) };
}
