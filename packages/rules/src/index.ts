export * from "./adventure.ts";
export { namesNeeded, noAdvantageInDrdplus } from "./book/prepare.ts";
export { type BookForm, recognise } from "./book/recognise.ts";
export { type Lookup, namesOfSide, planBookForm, type ResolvedSide, resolveSide } from "./book/resolve.ts";
export { type StatName, type Stats, statName, statsOf } from "./book/stats.ts";
export { CALCULATORS, findEntry, QUESTIONS } from "./catalogue/catalogue.ts";
export {
  type Given,
  type NamedNumber,
  type Parameter,
  type Parameters,
  readNamedNumbers,
} from "./catalogue/parameter.ts";
export type { Axis, Calculator, Plan, Question } from "./catalogue/question.ts";
export { dieOf, plainCheck, planCheck } from "./check.ts";
export { buildCharacter } from "./drdplus/character/build.ts";
export type { Character, Properties } from "./drdplus/character/character.ts";
export { UNARMED } from "./drdplus/character/combat-numbers.ts";
export { STANDINGS, standingOf } from "./drdplus/character/creation.ts";
export { limitOf } from "./drdplus/character/derived.ts";
export { namesOf, readCharacter } from "./drdplus/character/read.ts";
export { SAMPLE_CHARACTERS } from "./drdplus/character/samples.ts";
export { ARMOURS, type Equipment, GRIPS, HELMS, SHIELDS, WEAPONS } from "./drdplus/equipment.ts";
export * from "./drdplus/names.ts";
export { COMBAT_LABELS } from "./drdplus/questions/combat.ts";
export {
  bonusOf,
  formatValue,
  QUANTITIES,
  realValuesOf,
  rowOf,
  UNITS,
  type Unit,
} from "./drdplus/scale.ts";
export { woundThresholds } from "./drdplus/wounds.ts";
export * from "./fields.ts";
export * from "./games.ts";
export * from "./growth.ts";
export { fallOf } from "./hlidka/fall.ts";
export { advantageModifiers } from "./hlidka/general-rules.ts";
export { knockOutDamage, lethalDamage, lifeAssumptions } from "./hlidka/life.ts";
export * from "./input.ts";
export { fromGm, type Modifier, totalOf } from "./modifiers.ts";
export { prepare } from "./prepare.ts";
export * from "./report.ts";
export type { NotationRequest, Prepared, QuestionRequest, Request } from "./request.ts";
export { cellName } from "./ruleset/cell-names.ts";
export * from "./ruleset/ruleset.ts";
export type { Cells, Setting, Source } from "./ruleset/setting.ts";
