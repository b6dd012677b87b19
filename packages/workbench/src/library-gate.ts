// The part of the public library that guards against change. Everything exported here is a promise to users.
import { isRecord, listOf } from "@kostka/base";
import { readAdventure, readSuite } from "@kostka/rules";
import { inLanguage } from "./answer.ts";
import { builtInSuite, compareRules } from "./diff.ts";
import { settingOf } from "./options.ts";
import type { DiffOptions, RulesDiff } from "./types.ts";

export type { DiffOptions, RulesDiff } from "./types.ts";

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
