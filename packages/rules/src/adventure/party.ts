import { foldName, KostkaError, nearest, type Problem, problemOf, refuse, remember, text, unwrap } from "@kostka/base";
import { type Expression, type Program, printExpression } from "@kostka/dice";
import { actorOf, unusable } from "../book/actors.ts";
import type { BoundCheck } from "../book/bind.ts";
import { readDamage } from "../book/damage.ts";
import type { BookForm } from "../book/form.ts";
import { recognise } from "../book/recognise.ts";
import type { Actor } from "../system/actor.ts";
import type { Side } from "../system/check.ts";
import type { Rulebook } from "../system/rulebook.ts";
import HARM from "./harm.kostka.ts";
import type { Member } from "./schema/fighter.ts";

/** A member's dice and own bonus in a check. */
export type Roll = Side;

/** Whether a fault is in a member's numbers. It then costs that member's cell, and not the whole obstacle. */
export function isInParty({ place }: Pick<Problem, "place">): boolean {
  return place.path?.[0] === "party";
}

/** Runs work on one member's numbers. A fault in one of them is placed there, and any other at `path`. */
export function withNumbersOf<T>(who: Actor, path: readonly string[], work: () => T): T {
  if (who.problem) unwrap({ problem: who.problem });
  try {
    return work();
  } catch (error) {
    if (!(error instanceof KostkaError)) throw error;
    const own = error.place.path;
    throw new KostkaError(error.code, error.text, { ...error.place, path: own ? [...who.path, ...own] : path });
  }
}

/** A member as an actor. Unlike a foe, they have only the attributes that are given. */
export function memberActorOf(member: Member, path: Actor["path"], book: Rulebook): Actor {
  return actorOf({ ...member, cells: Object.entries(member.values) }, path, book);
}

function repeatedName(name: string, path: Actor["path"]): Problem {
  return problemOf(
    refuse(
      "repeated-name",
      `Two characters are called ${name}. Rename one.`,
      `Dvě postavy se jmenují ${name}. Jednu přejmenujte.`,
      ...path,
      "name",
    ),
  );
}

/** An adventure's members under one rulebook. The same few checks come again and again, so it reads each once. */
export class Party {
  readonly book: Rulebook;
  readonly members: readonly Actor[];
  readonly #forms = new Map<string, BookForm | undefined>();
  readonly #rolls = new Map<string, (who: Actor) => Roll>();
  readonly #damages = new Map<string, BookForm>();
  readonly #harms = new Map<string, Program>();

  constructor(members: readonly Member[], book: Rulebook) {
    this.book = book;
    const names = members.map(({ name }) => foldName(name));
    this.members = members.map((member, index) => {
      const path = ["party", index];
      return names.indexOf(names[index]) === index
        ? memberActorOf(member, path, book)
        : unusable(member.name, path, repeatedName(member.name, path));
    });
  }

  /** Those whom a name means. `Willy a Baldur` means two. */
  called(name: string): Actor[] {
    const found =
      this.members.find((it) => it.name === name) ?? this.members.find((it) => foldName(it.name) === foldName(name));
    if (found) return [found];
    const several = name.split(/ (?:a|i|and|&|\+) /);
    if (several.length > 1) return several.flatMap((one) => this.called(one));
    const guess =
      nearest(
        name,
        this.members.map((it) => it.name),
      ) ?? "?";
    throw refuse(
      "unknown-character",
      `Nobody is called ${name}. Did you mean ${guess}?`,
      `Nikdo se nejmenuje ${name}. Nemá to být ${guess}?`,
    );
  }

  formOf(check: string): BookForm | undefined {
    return remember(this.#forms, check, () => recognise(check, [this.book.system], this.book.scope));
  }

  damageFormOf(damage: string): BookForm {
    return remember(this.#damages, damage, () => readDamage(damage, this.book.system, this.book.scope));
  }

  /** The program whose one result is this harm. Harms that are written alike get the same object. */
  programFor(harm: Expression): Program {
    const labels = { damage: text("Damage", "Zranění") };
    return remember(this.#harms, printExpression(harm), () => this.book.plan(HARM, { harm }, labels).program());
  }

  /** Gives each member's roll in this check. Members who roll alike get the same object. */
  rollsIn(check: BoundCheck): (who: Actor) => Roll {
    return remember(this.#rolls, check.rollKey, () => {
      const [byMember, byValue] = [new Map<Actor, Roll>(), new Map<string, Roll>()];
      const rollOf = (who: Actor): Roll => {
        const { dice, bonus } = withNumbersOf(who, ["check"], () => check.rollOf(who));
        return remember(byValue, `${dice && printExpression(dice)} ${bonus}`, () => ({ dice, bonus }));
      };
      return (who) => byMember.get(who) ?? remember(byMember, who, () => rollOf(who));
    });
  }
}
