import { refuse } from "@kostka/base";
import { asRolled } from "../system/check.ts";
import type { GameSystem } from "../system/game-system.ts";
import { fromGm, type Modifier } from "../system/modifiers.ts";
import type { Rulebook } from "../system/rulebook.ts";

export function noAdvantageIn({ shortName }: GameSystem): Error {
  return refuse(
    "no-advantage",
    `${shortName} has no advantage or disadvantage. Give a modifier.`,
    `${shortName} výhodu ani nevýhodu nezná. Zadejte místo ní bonus či postih.`,
  );
}

/** What the GM adds to a printed check. */
export function circumstances(advantages: number, disadvantages: number, modifier: number, book: Rulebook): Modifier[] {
  const { system, rules } = book;
  if (advantages + disadvantages > 0 && !system.advantage) throw noAdvantageIn(system);
  return [
    ...(system.advantage?.(advantages, disadvantages, rules) ?? []).map((it) => asRolled(it, book)),
    ...fromGm(modifier, system.printing.modifier),
  ];
}
