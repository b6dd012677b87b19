// The package's public face. Everything exported here is a promise to users.
import { mapRecord } from "@kostka/base";
import { QUESTIONS, readAdventure } from "@kostka/rules";
import { settingOf } from "./options.ts";
import { storyJson, storyOf } from "./play.ts";
import { sheetJson, wholeSheet } from "./sheet.ts";
import type { EveningStory, OddsSheet, Options, QuestionInfo, StoryOptions } from "./types.ts";

export { KostkaError } from "@kostka/base";
export { type Calculated, calculate } from "./calculate.ts";
export { type CharacterSheet, character } from "./character.ts";
export * from "./library-gate.ts";
export * from "./library-runs.ts";
export { roll } from "./roll.ts";
export type {
  Answer,
  AskOptions,
  EveningStory,
  HouseRules,
  OddsSheet,
  Options,
  PlayedEvening,
  PlayOptions,
  QuestionInfo,
  Request,
  Roll,
  RollOptions,
  StoryOptions,
} from "./types.ts";

/** The questions that `ask` and `roll` take. */
export function questions(options: Options = {}): QuestionInfo[] {
  const { language } = settingOf(options);
  return QUESTIONS.map(({ id, title, summary, parameters, example }) => ({
    id,
    title: title[language],
    summary: summary[language],
    parameters: mapRecord(parameters, ({ label, required, choices }) => ({
      label: label[language],
      required,
      ...(choices && { choices: Object.keys(choices) }),
    })),
    example: structuredClone(example),
  }));
}

/** The odds sheet of an adventure, given as in an adventure file. */
export function sheet(adventure: object, options: Options = {}): OddsSheet {
  const { language } = settingOf(options);
  return structuredClone(sheetJson(wholeSheet(readAdventure(adventure), options), language));
}

/** One evening of an adventure, told roll by roll. */
export function story(adventure: object, options: StoryOptions = {}): EveningStory {
  return storyJson(storyOf(readAdventure(adventure), options), settingOf(options).language);
}
