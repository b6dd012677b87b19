// The package's public face. Everything exported here is a promise to users.
import { mapRecord } from "@kostka/base";
import { QUESTIONS, readAdventure } from "@kostka/rules";
import { settingOf } from "./options.ts";
import { eveningJson, playEvening, storyJson, storyOf } from "./play.ts";
import { sheetJson, wholeSheet } from "./sheet.ts";
import type {
  EveningStory,
  OddsSheet,
  Options,
  PlayedEvening,
  PlayOptions,
  QuestionInfo,
  StoryOptions,
} from "./types.ts";

export { KostkaError } from "@kostka/base";
export { ask } from "./ask.ts";
export { type Calculated, calculate } from "./calculate.ts";
export { type CharacterSheet, character } from "./character.ts";
export * from "./library-gate.ts";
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

/** Plays an adventure, given as in an adventure file, many times over, with wounds carried from scene to scene. */
export async function play(adventure: object, options: PlayOptions = {}): Promise<PlayedEvening> {
  const { language } = settingOf(options);
  const { onProgress } = options;
  const played = await playEvening(readAdventure(adventure), {
    ...options,
    onProgress:
      onProgress &&
      (({ done, planned, playedSoFar }) =>
        onProgress({ done, planned, answerSoFar: () => eveningJson(playedSoFar(), language) })),
  });
  return eveningJson(played, language);
}

/** One evening of an adventure, told roll by roll. */
export function story(adventure: object, options: StoryOptions = {}): EveningStory {
  return storyJson(storyOf(readAdventure(adventure), options), settingOf(options).language);
}
