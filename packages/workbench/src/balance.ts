import { type Balance, balanceOf } from "@kostka/analysis";
import { BOOKS, type RuleChange, ruleChanges } from "@kostka/rules";
import { newEvaluator } from "./evaluator.ts";
import { settingOf } from "./options.ts";
import type { Options } from "./types.ts";

export { MEASURES, takeawaysOf } from "@kostka/analysis";

export interface Weighed {
  readonly balance: Balance;
  /** The same by the books, where house rules are in force. */
  readonly books?: Balance;
  readonly houseRules: readonly RuleChange[];
}

/** The measures of both games' balance under the rules in force. */
export function weighGames(options: Options = {}): Weighed {
  const { rules } = settingOf(options);
  const houseRules = ruleChanges(BOOKS, rules);
  const evaluator = newEvaluator();
  return {
    balance: balanceOf(rules, evaluator),
    books: houseRules.length > 0 ? balanceOf(BOOKS, evaluator) : undefined,
    houseRules,
  };
}
