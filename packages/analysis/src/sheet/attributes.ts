import { attempt } from "@kostka/dice";
import { type Adventure, namesOfSide, recognise, refuse, type StatName } from "@kostka/rules";
import type { Adventurer } from "./party.ts";

export function missingAttribute(
  who: Adventurer,
  { name }: StatName,
  obstacle: string,
  ...path: (string | number)[]
): Error {
  return refuse(
    "missing-attribute",
    `${who.name} has no ${name}, which "${obstacle}" needs.`,
    `Postavě ${who.name} chybí ${name} pro překážku „${obstacle}“.`,
    ...path,
  );
}

/**
 * Gives a check that refuses a character who lacks an attribute that an obstacle needs and someone else has. One that
 * nobody has is more likely a slip in the obstacle, and is reported there.
 */
export function attributeCheck(
  { game, obstacles }: Adventure,
  party: readonly Adventurer[],
): (who: Adventurer) => Adventurer {
  const needed = new Map<string, [StatName, string]>();
  for (const [check, obstacle] of new Map(obstacles.toReversed().map(({ check, name }) => [check, name]))) {
    const form = attempt(() => recognise(check, game));
    const names = form.problem || !form.value ? [] : namesOfSide(form.value.left, game);
    for (const name of names.filter(({ isAttribute }) => isAttribute)) needed.set(name.key, [name, obstacle]);
  }
  const common = [...needed.values()].filter(([{ key }]) => party.some(({ stats }) => stats.has(key)));
  return (who) => {
    const lacking = common.find(([{ key }]) => !who.stats.has(key));
    if (lacking) throw missingAttribute(who, ...lacking, "party", who.index, lacking[0].name);
    return who;
  };
}
