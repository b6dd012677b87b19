import { looseKey, nearest, quote, refuse } from "@kostka/base";
import * as drdplusCalculators from "../drdplus/calculators.ts";
import { attack, fight } from "../drdplus/questions/combat.ts";
import { comparison, extended, quality, success } from "../drdplus/questions/core-rolls.ts";
import { duel as drdplusDuel } from "../drdplus/questions/duel.ts";
import { fate } from "../drdplus/questions/fate.ts";
import { treatment, wounds } from "../drdplus/questions/health.ts";
import { lock } from "../drdplus/questions/lock.ts";
import { chasm, climb, jump } from "../drdplus/questions/movement.ts";
import { singing } from "../drdplus/questions/singing.ts";
import { hunt, tracking } from "../drdplus/questions/wilderness.ts";
import { interrogation, knowledge, resistMagic, riddle } from "../drdplus/questions/wits.ts";
import { effect, life } from "../hlidka/calculators.ts";
import { breath } from "../hlidka/questions/breath.ts";
import { check } from "../hlidka/questions/check.ts";
import { contest } from "../hlidka/questions/contest.ts";
import { duel as hlidkaDuel } from "../hlidka/questions/duel.ts";
import { fall } from "../hlidka/questions/fall.ts";
import { firstAid } from "../hlidka/questions/first-aid.ts";
import { luck } from "../hlidka/questions/luck.ts";
import type { Calculator, Question } from "../system/question.ts";

export const QUESTIONS: readonly Question[] = [
  ...[check, contest, luck, fall, breath, firstAid, hlidkaDuel],
  ...[success, extended, comparison, quality],
  ...[lock, climb, chasm, jump, tracking, hunt, resistMagic, interrogation, singing, knowledge, riddle, treatment],
  ...[fight, attack, wounds, drdplusDuel, fate],
];

const { scale, sum, haste, distance, area, explosion, experience } = drdplusCalculators;

export const CALCULATORS: readonly Calculator[] = [
  scale,
  sum,
  haste,
  distance,
  area,
  explosion,
  experience,
  life,
  effect,
];

export function findEntry<Entry extends { id: string }>(entries: readonly Entry[], id: unknown): Entry {
  const found =
    entries.find((entry) => entry.id === id) ?? entries.find((entry) => looseKey(entry.id) === looseKey(String(id)));
  if (found) return found;
  const guess = nearest(
    String(id),
    entries.map((entry) => entry.id),
  );
  const { en, cs } = quote(id);
  throw refuse(
    "unknown-question",
    `There is no question ${en}. Did you mean "${guess}"?`,
    `Otázka ${cs} neexistuje. Nemá to být „${guess}“?`,
  );
}
