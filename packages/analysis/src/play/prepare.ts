import { type Adventure, type Evening, eveningOf, type Ruleset, rulebookOf } from "@kostka/rules";
import type { Evaluator } from "../evaluator.ts";
import { ObstacleOdds } from "../sheet/obstacle-odds.ts";

/** Who is best at a check is decided by the exact chances, as on the sheet. */
export function prepareEvening(
  { game, party, obstacles }: Adventure,
  rules: Ruleset,
  evaluator: Evaluator,
  options?: Parameters<typeof eveningOf>[4],
): Evening {
  const book = rulebookOf(rules, game);
  const odds = new ObstacleOdds(book, evaluator);
  return eveningOf(party, obstacles, book, (check, who) => odds.in(check)(who).success.probability, options);
}
