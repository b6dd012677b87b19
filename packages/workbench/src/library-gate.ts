// The part of the public library that guards against change. Everything exported here is a promise to users.
import { isRecord, listOf, refuse } from "@kostka/base";
import { readAdventure, readSuite } from "@kostka/rules";
import { inLanguage } from "./answer.ts";
import {
  builtInSuite,
  type Compared,
  compareRules,
  compareRulesFully,
  holdToIntents,
  intentsJson,
  type Source,
} from "./diff.ts";
import { settingOf } from "./options.ts";
import type { CheckOptions, DiffOptions, FullDiffOptions, IntentCheck, Options, RulesDiff } from "./types.ts";

export type { CheckOptions, DiffOptions, FullDiffOptions, IntentCheck, RulesDiff } from "./types.ts";

const contentOf = (document: unknown): Source["content"] =>
  isRecord(document) && "cases" in document ? readSuite(document) : readAdventure(document);

const named = (content: Source["content"], index: number): Source => ({
  name: content.title || String(index + 1),
  content,
});

function sourcesOf(documents: readonly object[]): Source[] {
  const sources = listOf(contentOf)(documents).map(named);
  return sources.length > 0 ? sources : [builtInSuite()];
}

function diffJson(compared: Compared, options: Options): RulesDiff {
  const { language } = settingOf(options);
  const { changes, consequences, totals, damage, played, maxShift, meanShift, largestShift, passed, settings } =
    compared;
  return {
    ...{ changes, consequences, totals, damage, played, maxShift, meanShift, largestShift, passed, settings },
    intents: intentsJson(compared.intents),
    unmeasured: inLanguage(compared.unmeasured, language),
    warnings: inLanguage(compared.warnings, language),
  };
}

/**
 * What `options.rules` changes in these adventures and suites, or in the built-in suite if there are none. It compares
 * only what is exact, and names the rest in `unmeasured`.
 */
export function diff(documents: readonly object[], options: DiffOptions): RulesDiff {
  return diffJson(compareRules(sourcesOf(documents), options), options);
}

/** `diff` that also plays the evenings and simulates the cases that are too large to be exact, as `kostka diff` does. */
export async function fullDiff(documents: readonly object[], options: FullDiffOptions): Promise<RulesDiff> {
  return diffJson(await compareRulesFully(sourcesOf(documents), options), options);
}

/** Holds an adventure or a suite, or a list of them, to the intents under its `expect`. */
export async function check(documents: object | readonly object[], options: CheckOptions = {}): Promise<IntentCheck> {
  const contents = Array.isArray(documents) ? listOf(contentOf)(documents) : [contentOf(documents)];
  if (contents.length === 0)
    throw refuse("missing-value", "Give an adventure or a suite to check.", "Zadejte dobrodružství nebo sadu.");
  const { passed, intents, warnings } = await holdToIntents(contents.map(named), options);
  return { passed, intents: intentsJson(intents), warnings: inLanguage(warnings, settingOf(options).language) };
}
