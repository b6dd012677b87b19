// The state that the marks leave each member and foe in.
import {
  type Actor,
  type Adventure,
  eachFoe,
  type Fighter,
  type FighterStart,
  fighterOf,
  fleesAfter,
  foeActorOf,
  type Member,
  type Party,
  type Rulebook,
  woundsOf,
} from "@kostka/rules";
import type { FighterMarks, TableMarks } from "./marks.ts";
import { isMet } from "./moves.ts";

export interface FighterNow {
  readonly name: string;
  /** Among the party, or among the foes of the scene `foeIn`. */
  readonly index: number;
  readonly foeIn?: number;
  /** One who is out has fled, left, or never came. */
  readonly status: "up" | "down" | "dead" | "out";
  /** When unhurt. Missing for one who lacks the numbers. */
  readonly points?: number;
  readonly lost: number;
  /** The harm that the adventure starts them with, and the harm that kills. */
  readonly wounds: number;
  readonly death?: number;
  /** In a game where the wounded roll for one. While it `applies`, a missing `value` is still to be rolled. */
  readonly malus?: {
    readonly applies: boolean;
    readonly value?: number;
    readonly choices: readonly number[];
    readonly endsBelow: number;
  };
  /** Those that have a limit. */
  readonly actions: readonly {
    readonly index: number;
    readonly name: string;
    readonly uses: number;
    readonly left: number;
  }[];
}

/** Someone as the table shows them, as the rules read them, and as a replay starts them. */
export interface Present {
  readonly now: FighterNow;
  readonly fighter: Fighter;
  readonly start: FighterStart;
}

function malusOf(fighter: Fighter, lost: number, marked: number | undefined, book: Rulebook): FighterNow["malus"] {
  const terms = book.system.combat?.malus?.termsFor(fighter, book.rules);
  if (!terms) return undefined;
  const { from, endsBelow, choices } = terms;
  const value = lost < endsBelow ? undefined : marked;
  return { applies: lost >= from || value !== undefined, value, choices, endsBelow };
}

function presentOf(
  place: Pick<FighterNow, "name" | "index" | "foeIn">,
  [actor, written]: readonly [Actor, Pick<Member, "actions" | "hitPoints" | "values" | "name">],
  marks: FighterMarks,
  book: Rulebook,
  isGone: (lost: number, points?: number) => boolean = () => false,
): Present {
  const isFoe = place.foeIn !== undefined;
  // A member's combat numbers are not read, so that a slip in them costs only the replay.
  const fighter = fighterOf(actor, { isFoe, fights: isFoe, mayDrown: false, wounds: woundsOf(written) }, book);
  const { points, wounds = 0, knockOut = Infinity, death } = fighter;
  const lost = Math.max(0, wounds + (marks.harm ?? 0));
  const isOut = marks.isOut ?? isGone(lost, points);
  const status = lost >= (death ?? Infinity) ? "dead" : lost >= knockOut ? "down" : isOut ? "out" : "up";
  const malus = malusOf(fighter, lost, marks.malus, book);
  const spent = marks.actions.map((it) => it.spent ?? 0);
  const actions = (written.actions ?? []).flatMap(({ name, uses }, index) =>
    uses === undefined ? [] : [{ index, name, uses, left: Math.max(0, uses - spent[index]) }],
  );
  return {
    now: { ...place, status, points, lost, wounds, death, malus, actions },
    fighter,
    start: { lost, malus: malus?.applies ? malus.value : 0, spent, isOut },
  };
}

export function presentMembers(adventure: Adventure, marks: TableMarks, { members, book }: Party): Present[] {
  return members.map((actor, index) =>
    presentOf({ name: actor.name, index }, [actor, adventure.party[index]], marks.party[index], book),
  );
}

/** Those of the present scene. Unless the GM says otherwise, they turn up and flee as prepared. */
export function presentFoes({ obstacles }: Adventure, marks: TableMarks, book: Rulebook): Present[] {
  const { at } = marks;
  const scene = obstacles.at(at);
  if (!scene || !("fight" in scene)) return [];
  return eachFoe(scene.fight).map(({ name, written }, index) => {
    const actor = foeActorOf(written, ["obstacles", at, "fight", scene.fight.indexOf(written)], book);
    const own = marks.scenes[at].foes[index];
    const isGone = (lost: number, points?: number): boolean =>
      !isMet(marks, written) || ((own.harm ?? 0) > 0 && lost >= fleesAfter(written, points));
    return presentOf({ name, index, foeIn: at }, [actor, written], own, book, isGone);
  });
}
