export * from "./adventure/adventure.ts";
export { isNoteWord, memberField, withPlainKeys } from "./adventure/member-keys.ts";
export { BoundCheck, type Cast } from "./book/bind.ts";
export { readDamage } from "./book/damage.ts";
export type { Roller } from "./book/doubts.ts";
export { type BookForm, EXAMPLE_CHECKS } from "./book/form.ts";
export { DIFFICULTY_KEY } from "./book/naming.ts";
export { type NamesNeeded, namesNeeded, noAdvantageInDrdplus } from "./book/prepare.ts";
export { recognise } from "./book/recognise.ts";
export type { ResolvedSide } from "./book/resolve.ts";
export { headerName, type StatName, saysModifier, statName } from "./book/stat-names.ts";
export { checkNotMangled, type NamedCell, readCell, type Stats, statsOf } from "./book/stats.ts";
export { buildCharacter } from "./drdplus/character/build.ts";
export type { Character, Properties } from "./drdplus/character/character.ts";
export { UNARMED } from "./drdplus/character/combat-numbers.ts";
export { STANDINGS, standingOf } from "./drdplus/character/creation.ts";
export { limitOf } from "./drdplus/character/derived.ts";
export { CHARACTER, namesOf, readCharacter } from "./drdplus/character/read.ts";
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
export * from "./formats/baseline.ts";
export * from "./formats/suite.ts";
export * from "./growth.ts";
export { baseOf, holdModifiers } from "./hlidka/attributes.ts";
export { fallOf } from "./hlidka/fall.ts";
export { advantageModifiers } from "./hlidka/general-rules.ts";
export { knockOutDamage, lethalDamage, lifeAssumptions } from "./hlidka/life.ts";
export { CALCULATORS, findEntry, QUESTIONS } from "./registry/catalogue.ts";
export { changeInWords, describeChanges } from "./registry/describe.ts";
export * from "./registry/games.ts";
export { prepare } from "./registry/prepare.ts";
export * from "./registry/ruleset.ts";
export { cellName } from "./ruleset/cell-names.ts";
export { dieOf, plainCheck, planCheck, reachesOf } from "./system/check.ts";
export { fromGm, type Modifier, totalOf } from "./system/modifiers.ts";
export {
  type Given,
  type NamedNumber,
  type Parameter,
  type Parameters,
  readNamedNumbers,
} from "./system/parameter.ts";
export type { Axis, Calculator, Plan, Question } from "./system/question.ts";
export type { NotationRequest, Prepared, QuestionRequest, Request } from "./system/request.ts";
export type { Cells, Setting, Source } from "./system/setting.ts";
