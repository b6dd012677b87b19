import { KostkaError, locate, quote, refuse, type Text, text, within } from "@kostka/base";
import { BoundCheck } from "../book/bind.ts";
import { circumstances, noAdvantageIn } from "../book/circumstances.ts";
import type { BookForm } from "../book/form.ts";
import { DIFFICULTY_KEY } from "../book/naming.ts";
import type { Actor } from "../system/actor.ts";
import type { Modifier } from "../system/modifiers.ts";
import type { Plan } from "../system/plan.ts";
import type { Rulebook } from "../system/rulebook.ts";
import { castOf } from "./cast.ts";
import { isInParty, type Party, type Roll, withNumbersOf } from "./party.ts";
import type { Obstacle } from "./schema/scene.ts";

/** Puts `path` in front of an error's, unless that already starts at the top of the adventure. */
export function atPlace<T>(path: Actor["path"], work: () => T): T {
  try {
    return work();
  } catch (error) {
    const isPlaced = error instanceof KostkaError && (isInParty(error) || error.place.path?.[0] === "obstacles");
    throw isPlaced ? error : locate(error, { path });
  }
}

/** Places an error at a scene, unless it is in someone's numbers. */
export const atObstacle = <T>(index: number, work: () => T): T => atPlace(["obstacles", index], work);

/** Errors that name none of the obstacle's keys are in its check. */
export function inCheck<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof KostkaError) || error.place.path) throw error;
    throw new KostkaError(error.code, error.text, { ...error.place, path: ["check"] });
  }
}

export function notACheck(check: string, { system }: Rulebook): Error {
  const [{ en, cs }, { exampleCheck }] = [quote(check), system.printing];
  return refuse(
    "not-a-check",
    `${en} is not a check. Write it as the book does, with its difficulty: ${exampleCheck}.`,
    `${cs} není hod proti obtížnosti. Napište ho jako v příručce, i s obtížností: ${exampleCheck}.`,
  );
}

/** A check whose difficulty stands in a field of its own is completed with it. */
function formOf({ check, x }: Obstacle, party: Party): BookForm {
  const { sign } = party.book.system.printing;
  const form = party.formOf(check) ?? (x === undefined ? undefined : party.formOf(`${check} ${sign} X`));
  if (!form) throw notACheck(check, party.book);
  return form;
}

function whoHas(given: Obstacle["advantage"], party: Party): ReadonlySet<Actor> {
  if (!given || (given !== true && given.length === 0)) return new Set();
  if (!party.book.system.advantage) throw noAdvantageIn(party.book.system);
  return new Set(given === true ? party.members : given.flatMap((name) => party.called(name)));
}

/** One obstacle's check, read once and then tried by each of the party. */
export class ObstacleCheck {
  readonly bound: BoundCheck;
  readonly warnings: readonly Text[];
  readonly rollOf: (who: Actor) => Roll;
  readonly #modifier: number;
  readonly #party: Party;
  readonly #favoured: ReadonlySet<Actor>;
  readonly #hindered: ReadonlySet<Actor>;
  readonly #extras: (readonly Modifier[] | undefined)[] = [];

  constructor(obstacle: Obstacle, party: Party) {
    const cast = castOf(obstacle, party);
    this.bound = inCheck(() => new BoundCheck(formOf(obstacle, party), cast, party.book));
    this.rollOf = party.rollsIn(this.bound);
    this.#modifier = obstacle.modifier ?? 0;
    this.#party = party;
    this.#favoured = within({ path: ["advantage"] }, () => whoHas(obstacle.advantage, party));
    this.#hindered = within({ path: ["disadvantage"] }, () => whoHas(obstacle.disadvantage, party));
    const { used, needs } = this.bound;
    const x = cast.given.get(DIFFICULTY_KEY);
    const usesX =
      (x && used.has(x)) ||
      needs.some(({ key }) => key === DIFFICULTY_KEY) ||
      /\bx[kd]?/i.test(obstacle.onFailure?.damage?.toString() ?? "");
    const idle = [...cast.opponent.values()].filter((stat) => !used.has(stat)).map(({ name }) => name);
    this.warnings = [
      ...cast.warnings,
      ...this.bound.warnings,
      ...(obstacle.x && !usesX && obstacle.x !== this.difficulty ? [IDLE_X] : []),
      ...(idle.length > 0 && idle.length === cast.opponent.size ? [idleOpponent(idle)] : []),
    ];
  }

  /** The lowest threshold, or the opponent's bonus. */
  get difficulty(): number {
    return this.bound.against[0].bonus;
  }

  get isOpposed(): boolean {
    return this.bound.against[0].dice !== undefined;
  }

  /** Advantage and the GM's modifier. Members in the same circumstances get the same list. */
  extrasFor(who: Actor): readonly Modifier[] {
    const [advantages, disadvantages] = [Number(this.#favoured.has(who)), Number(this.#hindered.has(who))];
    const kind = advantages + 2 * disadvantages;
    this.#extras[kind] ??= circumstances(advantages, disadvantages, this.#modifier, this.#party.book);
    return this.#extras[kind];
  }

  planFor(who: Actor): Plan {
    return this.bound.plan(
      withNumbersOf(who, ["check"], () => this.bound.rollOf(who)),
      this.extrasFor(who),
    );
  }
}

const IDLE_X = text(
  "The difficulty X is given, but the check has no X.",
  "Obtížnost X je vyplněná, ale v hodu žádné X není.",
);

function idleOpponent(names: readonly string[]): Text {
  return text(
    `The check uses none of the opponent's values (${names.join(", ")}).`,
    `Hod nepoužívá žádnou z hodnot protivníka (${names.join(", ")}).`,
  );
}
