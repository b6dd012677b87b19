// A member or a foe as an evening needs them: the game's numbers, and how they behave in a fight.
import { readChoice, readFlag, refuse, text, toNumber, unwrap, verbatim, within } from "@kostka/base";
import { about, actorOf, MOST_HIT_POINTS } from "../book/actors.ts";
import { presentAndGreatest } from "../book/stats.ts";
import type { Actor, Stat } from "../system/actor.ts";
import type { Combat, FightingNumbers, Role } from "../system/combat.ts";
import type { FightRules, TARGETS } from "../system/fight-settings.ts";
import { FighterCells, isDash } from "../system/fighter-cells.ts";
import type { GameSystem } from "../system/game-system.ts";
import type { Rulebook } from "../system/rulebook.ts";
import type { Foe, Member } from "./schema/fighter.ts";
import { memberField } from "./schema/member-keys.ts";
import { PLAY_LIMITS } from "./schema/parts.ts";
import { readStatBlock } from "./stat-block.ts";

export interface Fighter extends FightingNumbers {
  readonly actor: Actor;
  readonly isInBackRow: boolean;
  readonly attacks: number;
  readonly target: keyof typeof TARGETS;
}

export const TACTIC_BOUNDS = {
  reload: { min: 0, max: PLAY_LIMITS.rounds },
  attacks: { min: 0, max: PLAY_LIMITS.attacks },
};

/** The keys that fighters have in every game. */
export const TACTICS = {
  row: ["row", "řada"],
  ranged: ["ranged", "střelec", "střílí", "na dálku"],
  reload: ["reload", "nabíjení"],
  attacks: ["attacks", "útoky", "útoků", "počet útoků"],
  target: ["target", "cíl"],
};

/** Every spelling of the keys that a fight reads in this game. */
export const fightKeysOf = ({ combat }: GameSystem): string[] =>
  [TACTICS, combat?.keys ?? {}].flatMap((keys) => Object.values<readonly string[]>(keys).flat());

export const ROWS = { front: text("front", "vpředu"), back: text("back", "vzadu") };
const ROW_ALIASES = {
  přední: "front",
  vepředu: "front",
  první: "front",
  zadní: "back",
  druhá: "back",
  rear: "back",
} as const;
export const TARGET_NAMES = {
  weakest: text("weakest", "nejslabší"),
  random: text("random", "náhodný"),
  first: text("first", "první"),
};
const TARGET_ALIASES = { nejslabšího: "weakest", náhodně: "random", náhodného: "random", prvního: "first" } as const;

/** Refuses a game that has no fights. */
export function combatOf({ combat, name, shortName }: GameSystem): Combat<object> {
  if (combat) return combat;
  throw refuse(
    "other-game",
    `Kostka cannot play an evening in ${shortName}.`,
    `Večer ve hře ${name.cs} Kostka odehrát neumí.`,
  );
}

/** What is missing of `5/20`, or of hit points with their greatest number under a second key. */
export function woundsOf({ hitPoints = "", values }: Member): number {
  const second = Object.entries(values).find(([key]) => memberField(key)?.field === "hitPoints")?.[1];
  const [present, greatest] = presentAndGreatest(hitPoints) ?? [toNumber(hitPoints), toNumber(second)];
  if (present === undefined || greatest === undefined) return 0;
  return Math.max(0, Math.floor(Math.min(greatest, MOST_HIT_POINTS)) - present);
}

/** Reads someone's numbers for an evening. An error's path starts with the actor's. */
export function fighterOf(actor: Actor, role: Role, book: Rulebook): Fighter {
  if (actor.problem) unwrap({ problem: actor.problem });
  if (role.fights) unwrap(actor.limits);
  const combat = combatOf(book.system);
  const { partyTarget, foeTarget } = book.rules as FightRules;
  return within({ path: actor.path }, () => {
    const numbers = combat.numbersOf(actor, role, book);
    const cells = new FighterCells(role.fights ? actor.cells : [], TACTICS);
    return {
      ...numbers,
      actor,
      warnings: numbers.warnings.map((it) => about(actor.name, it)),
      ranged: cells.read("ranged", readFlag) ?? numbers.ranged,
      reload: cells.number("reload", TACTIC_BOUNDS.reload) ?? numbers.reload,
      isInBackRow: cells.read("row", (cell) => readChoice(cell, ROWS, ROW_ALIASES)) === "back",
      attacks: cells.number("attacks", TACTIC_BOUNDS.attacks) ?? 1,
      target:
        cells.read("target", (cell) => readChoice(cell, TARGET_NAMES, TARGET_ALIASES)) ??
        (role.isFoe ? foeTarget : partyTarget),
    };
  });
}

/** A foe as an actor. An attribute that it lacks counts 0, in checks too. */
export function foeActorOf(foe: Foe, path: Actor["path"], book: Rulebook): Actor {
  const cells = Object.entries(foe.values).filter(([, cell]) => !isDash(cell));
  const actor = actorOf({ ...foe, cells }, path, book);
  const { attributes } = book.system;
  const zeros = attributes.list.map(({ name }): [string, Stat] => [
    attributes.find(name).key,
    { name, label: verbatim(name), isAttribute: true, value: 0 },
  ]);
  const pasted = foe.block === undefined ? [] : readStatBlock(foe.block).warnings;
  return {
    ...actor,
    stats: new Map([...zeros, ...actor.stats]),
    warnings: [...actor.warnings, ...pasted.map((it) => about(foe.name, it))],
  };
}
