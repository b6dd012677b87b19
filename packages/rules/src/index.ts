export { type Fighter, fighterOf, foeActorOf, woundsOf } from "./adventure/fighter.ts";
export { fighterFaults } from "./adventure/fighter-faults.ts";
export { type FighterFigures, figuresOf } from "./adventure/fighter-figures.ts";
export { type Hazard, hazardOf } from "./adventure/hazard.ts";
export { atObstacle, inCheck, ObstacleCheck } from "./adventure/obstacle-check.ts";
export { isInParty, Party, type Roll } from "./adventure/party.ts";
export { arenaOf, type Bout, checkModel, type Endings } from "./adventure/play/arena.ts";
export { type Evening, eveningOf } from "./adventure/play/evening.ts";
export { eachFoe, fleesAfter } from "./adventure/play/foes.ts";
export type { EveningStart, FighterStart } from "./adventure/play/start.ts";
export { tellEvening } from "./adventure/play/story.ts";
export type { Action } from "./adventure/schema/action.ts";
export { checkHeightUnits, type Effect, heightUnitIn } from "./adventure/schema/effect.ts";
export { type Foe, isStatBlock, readCellValue, readFoeKeys } from "./adventure/schema/fighter.ts";
export { isNoteWord, memberField, withPlainKeys } from "./adventure/schema/member-keys.ts";
export { type Condition, PLAY_LIMITS } from "./adventure/schema/parts.ts";
export {
  GROUPS,
  isObstacle,
  kindOf,
  type Obstacle,
  readObstacle,
  readRollers,
  readWho,
  SCENE_KINDS,
  type SceneKind,
} from "./adventure/schema/scene.ts";
export { readStatBlock, type StatBlock } from "./adventure/stat-block.ts";
export { TACTICS_FORM } from "./adventure/tactics-form.ts";
export { about, cellsOf } from "./book/actors.ts";
export { printedDifficulties } from "./book/form.ts";
export { headerName, saysModifier } from "./book/headers.ts";
export { type NamesNeeded, namesNeeded } from "./book/prepare.ts";
export type { NotationRequest, Prepared, Request } from "./book/request.ts";
export { checkNotMangled } from "./book/stats.ts";
export { buildCharacter } from "./drdplus/character/build.ts";
export type { Character, Properties } from "./drdplus/character/character.ts";
export { UNARMED } from "./drdplus/character/combat-numbers.ts";
export { BACKGROUND_PARTS, NO_BACKGROUND, STANDINGS, standingOf } from "./drdplus/character/creation.ts";
export { type PointsLeft, pointsLeftOf } from "./drdplus/character/points.ts";
export { readCharacter } from "./drdplus/character/read.ts";
export { SAMPLE_CHARACTERS } from "./drdplus/character/samples.ts";
export { type Equipment, GRIPS } from "./drdplus/equipment.ts";
export { primaryProperties } from "./drdplus/growth.ts";
export * from "./drdplus/names.ts";
export { COMBAT_LABELS } from "./drdplus/questions/combat.ts";
export { bonusOf, formatValue, rowOf, type Unit } from "./drdplus/scale.ts";
export * from "./formats/adventure.ts";
export * from "./formats/baseline.ts";
export * from "./formats/bound.ts";
export * from "./formats/fighter.ts";
export * from "./formats/intent.ts";
export * from "./formats/suite.ts";
export { CALCULATORS, findEntry, type Listed, QUESTIONS } from "./registry/catalogue.ts";
export { cellName, changeInWords, describeChanges, houseRulesLine } from "./registry/describe.ts";
export * from "./registry/games.ts";
export { prepare, readCheck } from "./registry/prepare.ts";
export * from "./registry/ruleset.ts";
export { replaceableRules } from "./registry/script.ts";
export { type Suggestion, suggestionsAt } from "./registry/suggestions.ts";
export { damageIn, GAME_WITH_BASES, headsAttribute } from "./registry/tables.ts";
export type { Actor, Limits } from "./system/actor.ts";
export { asRolled, plainCheck } from "./system/check.ts";
export { keyOf as fighterKeyOf } from "./system/fighter-cells.ts";
export type { FighterField } from "./system/fighter-form.ts";
export type { GameSystem } from "./system/game-system.ts";
export { ANY_STRENGTH, namesOf } from "./system/items.ts";
export {
  type FightNumber,
  type ModelCells,
  type ModelNumbers,
  type Models,
  modelInWords,
  type Strength,
} from "./system/models.ts";
export { type Modifier, totalOf } from "./system/modifiers.ts";
export { NOUNS } from "./system/nouns.ts";
export { planLead } from "./system/opposed.ts";
export type { Given, Parameter, Parameters } from "./system/parameter.ts";
export type { Measure, Plan } from "./system/plan.ts";
export type { Axis, Calculator, Question, QuestionRequest } from "./system/question.ts";
export type { Rulebook } from "./system/rulebook.ts";
export type { Cells, Setting, Source } from "./system/setting.ts";
export { reachesOf } from "./system/tiers.ts";
export { TOPICS, type Topic } from "./system/topics.ts";
export { adventureVariables } from "./vary/adventure.ts";
export { harderBy } from "./vary/difficulty.ts";
export { type Lever, leversOf } from "./vary/levers.ts";
export { checkRunCount, readOrders, type Value } from "./vary/orders.ts";
export { requestVariables } from "./vary/request.ts";
export {
  choiceOf,
  type Domain,
  findVariable,
  type Situation,
  suggestedValues,
  type Variable,
} from "./vary/variable.ts";
