// The package's public face. Everything exported here is a promise to users.
import { isRecord, listOf, mapRecord } from "@kostka/base";
import { QUESTIONS, readAdventure, readSuite } from "@kostka/rules";
import { inLanguage } from "./answer.ts";
import { builtInSuite, compareRules } from "./diff.ts";
import { settingOf } from "./options.ts";
import { eveningJson, playEvening, storyJson, storyOf } from "./play.ts";
import { sheetJson, wholeSheet } from "./sheet.ts";
import type {
  DiffOptions,
  EveningStory,
  OddsSheet,
  Options,
  PlayedEvening,
  PlayOptions,
  QuestionInfo,
  RulesDiff,
  StoryOptions,
} from "./types.ts";

export { KostkaError } from "@kostka/base";
export { ask } from "./ask.ts";
export { type Calculated, calculate } from "./calculate.ts";
export { type CharacterSheet, character } from "./character.ts";
export { roll } from "./roll.ts";
export type {
  Answer,
  AskOptions,
  DiffOptions,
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
  RulesDiff,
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

/** What `options.rules` changes in these adventures and suites, or in the built-in suite if there are none. */
export function diff(documents: readonly object[], options: DiffOptions): RulesDiff {
  const { language } = settingOf(options);
  const sources = listOf((document) =>
    isRecord(document) && "cases" in document ? readSuite(document) : readAdventure(document),
  )(documents).map((content, index) => ({ name: content.title || String(index + 1), content }));
  const compared = compareRules(sources.length > 0 ? sources : [builtInSuite()], options);
  const { changes, consequences, totals, damage, maxShift, meanShift, largestShift, passed, settings } = compared;
  return {
    ...{ changes, consequences, totals, damage, maxShift, meanShift, largestShift, passed, settings },
    unmeasured: inLanguage(compared.unmeasured, language),
    warnings: inLanguage(compared.warnings, language),
  };
}
