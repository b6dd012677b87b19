// What an editor shows beside the fields of an adventure.
import { type FirstTries, faultsOf, firstTriesOf, type SolvedGaps } from "@kostka/analysis";
import { attempt, type Problem } from "@kostka/base";
import { type Adventure, cellsOf, figuresOf, type Game, type Member, type Rulebook, rulebookOf } from "@kostka/rules";
import { newEvaluator } from "./evaluator.ts";
import { settingOf } from "./options.ts";
import type { Options } from "./types.ts";

const MOST_SOLVED = 5000;

/** An edit leaves nearly all rolls as they were, so they stay solved for as long as the game and the rules do. */
let last: { setting: string; book: Rulebook; solved: SolvedGaps } | undefined;

/** By scene: each member's chance in one roll, and what is wrong with the check. */
export function firstTries(adventure: Adventure, options: Options): FirstTries[] {
  const setting = JSON.stringify([adventure.game, options.rules]);
  if (last?.setting !== setting || last.solved.size > MOST_SOLVED)
    last = { setting, book: rulebookOf(settingOf(options).rules, adventure.game), solved: new Map() };
  return firstTriesOf(adventure, last.book, newEvaluator(), last.solved);
}

/** As many of the adventure's faults as can be told apart, where playing it names only the first. */
export function allFaults(adventure: Adventure, options: Options): Problem[] {
  return faultsOf(adventure, settingOf(options).rules, newEvaluator());
}

/** The numbers and equipment that a member's character file gives, under their keys. None if it cannot be read. */
export function filedValues(game: Game, member: Member, options: Options): [string, string][] {
  const { character, values } = member;
  if (!character) return [];
  const book = rulebookOf(settingOf(options).rules, game);
  const all = attempt(() => cellsOf({ character, cells: Object.entries(values) }, book).cells);
  if (all.problem) return [];
  const filed = all.value.filter(([key]) => !Object.hasOwn(values, key));
  const combat = figuresOf(member, false, book).combat.map(([label, value]) => [label.cs, value] as const);
  return [...combat, ...filed, ...(book.system.combat?.carriedBy?.(character) ?? [])].map(([key, cell]) => [
    key,
    String(cell),
  ]);
}
