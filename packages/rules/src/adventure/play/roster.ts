// Everyone who is in the evening: the members first, and then the foes of each fight.
import { text } from "@kostka/base";
import { about } from "../../book/actors.ts";
import type { Actor } from "../../system/actor.ts";
import type { Role } from "../../system/combat.ts";
import { type Fighter, fighterOf, foeActorOf, woundsOf } from "../fighter.ts";
import { idleKeysOf } from "../idle-keys.ts";
import { atPlace } from "../obstacle-check.ts";
import type { Action } from "../schema/action.ts";
import type { Foe, Member } from "../schema/fighter.ts";
import { actionRows, actionTable } from "./actions.ts";
import type { EveningBuilder } from "./builder.ts";
import { eachFoe, fleesAfter } from "./foes.ts";
import { NEVER, Table } from "./table.ts";

/** The numbers that the rule files know these by. */
export const SIDES = { party: 1, foes: 2 };
export const ROWS = { backRow: 1, frontRow: 2 };
export const WAYS = { weakest: 1, atRandom: 2, firstListed: 3 };
const WAY_OF = { weakest: WAYS.weakest, random: WAYS.atRandom, first: WAYS.firstListed };

/** One fighter, as reports and stories name them. */
export interface Listed {
  readonly name: string;
  readonly group: string;
  readonly isFoe: boolean;
  readonly fighter: Fighter;
}

interface Group {
  readonly written: Foe;
  readonly fighter: Fighter;
}

const STATE = [
  "lost",
  "standsIn",
  "isDead",
  "justFell",
  "justDied",
  "everFell",
  "hasDrowned",
  "isChosen",
  "loading",
  "owesRoll",
] as const;
const LIMITS = ["points", "outAt", "downAt", "deadAt", "healedFrom"] as const;
const TACTICS = ["rowOf", "isRanged", "reload", "attacks", "targeting"] as const;
const PLACES = ["sideOf", "firstAction", "lastAction", "saveColumn", "presence", "harmSums"] as const;

const FLEES_AT_ONCE = text(
  "It starts with no more points than it flees at, so it leaves after the first wound.",
  "Už na začátku nemá víc bodů, než při kolika prchá, takže uteče po prvním zranění.",
);

export class Roster {
  readonly fighters = new Table(...STATE, ...LIMITS, ...TACTICS, ...PLACES);
  /** The game's own numbers, by fighter. */
  readonly numbers: Table<string>;
  readonly actions = actionTable();
  /** These two are by the fighter's and the action's number, less 1. */
  readonly listed: Listed[] = [];
  readonly actionNames: string[] = [];
  readonly members: readonly Fighter[];
  readonly #builder: EveningBuilder;
  /** By the position of the fight among the scenes. */
  readonly #groups = new Map<number, Group[]>();
  readonly #saveColumns = new Map<Actor, number>();

  constructor(members: readonly Member[], mayDrown: boolean, builder: EveningBuilder) {
    const { party, book, scenes } = builder;
    this.#builder = builder;
    const role = { isFoe: false, fights: scenes.some((scene) => "fight" in scene), mayDrown };
    this.members = party.members.map((actor, index) =>
      this.#read(actor, { ...role, wounds: woundsOf(members[index]) }),
    );
    const partyActions = members.flatMap(({ actions = [] }) => actions);
    scenes.forEach((scene, index) => {
      if (!("fight" in scene)) return;
      const groups = scene.fight.map((written, place) => {
        const actor = foeActorOf(written, ["obstacles", index, "fight", place], book);
        const foeRole = { ...role, isFoe: true, mayDrown: false, wounds: woundsOf(written) };
        return { written, fighter: this.#read(actor, foeRole, [...partyActions, ...(written.actions ?? [])]) };
      });
      this.#groups.set(index, groups);
    });
    const foes = [...this.#groups.values()].flat().map(({ fighter }) => fighter.actor);
    for (const side of [party.members, foes])
      for (const [column, actor] of side.entries()) this.#saveColumns.set(actor, column);
    this.numbers = new Table(...Object.keys(this.members[0].numbers));
    this.members.forEach((fighter, index) => {
      const { name, actions } = members[index];
      const add = this.#adder(fighter, actions, foes);
      add(
        { name, group: name, isFoe: false, fighter },
        { standsIn: (fighter.knockOut ?? 1) > 0 ? this.#rowOf(fighter) : 0 },
      );
    });
  }

  /** Lists the foes of the fight at `index`. Each gets two counters, for the harm dealt and taken, from `harmSums` on. */
  addFoes(index: number, harmSums: number): void {
    const groups = this.#groups.get(index) ?? [];
    const foes = eachFoe(groups.map(({ written }) => written));
    let done = 0;
    for (const { written, fighter } of groups) {
      const add = this.#adder(fighter, written.actions, this.#builder.party.members);
      const presence = atPlace(fighter.actor.path, () =>
        this.#builder.conditionOf({ ifPassed: written.ifPassed, ifFailed: written.ifFailed }, index),
      );
      const outAt = Math.min(fighter.knockOut ?? NEVER, fleesAfter(written, fighter.points));
      if (outAt <= (fighter.wounds ?? 0)) this.#builder.warnings.push(about(written.name, FLEES_AT_ONCE));
      for (let place = 0; place < (written.count ?? 1); place++, done++) {
        add(
          { name: foes[done].name, group: written.name, isFoe: true, fighter },
          { presence, outAt, harmSums: harmSums + 2 * done },
        );
      }
    }
  }

  #read(actor: Actor, role: Role, actions: readonly Action[] = []): Fighter {
    const { book, warnings, assumptions, has } = this.#builder;
    const fighter = fighterOf(actor, role, book);
    warnings.push(...actor.warnings, ...fighter.warnings);
    assumptions.push(...fighter.assumptions);
    if (!role.fights) return fighter;
    warnings.push(...idleKeysOf(actor, role.isFoe, actions, book.system));
    if (fighter.ranged) has.add("shots");
    if (fighter.reload > 0) has.add("reloading");
    if (fighter.isInBackRow) has.add("backRow");
    return fighter;
  }

  #rowOf({ isInBackRow }: Fighter): number {
    return isInBackRow && this.#builder.book.rules.frontRowShields ? ROWS.backRow : ROWS.frontRow;
  }

  /** Reads the fighter's actions once, and gives a function that lists one such fighter. */
  #adder(
    fighter: Fighter,
    actions: readonly Action[] = [],
    enemies: readonly Actor[],
  ): (listed: Listed, own: Record<string, number>) => void {
    const rows = actionRows(actions, fighter.actor, enemies, this.#builder);
    this.#builder.rolls.placeAt(...fighter.actor.path, "actions");
    const { points, knockOut = NEVER, death = NEVER } = fighter;
    const { healAt } = this.#builder.book.rules;
    return (listed, own) => {
      const firstAction = this.actions.size + 1;
      for (const row of rows) this.actions.add(row);
      this.actionNames.push(...actions.map(({ name }) => name));
      this.listed.push(listed);
      this.numbers.add(fighter.numbers);
      this.fighters.add({
        ...{ points, lost: fighter.wounds, outAt: knockOut, downAt: knockOut, deadAt: death },
        healedFrom: points === undefined ? NEVER : points - Math.floor((points * healAt) / 100),
        ...{ rowOf: this.#rowOf(fighter), isRanged: fighter.ranged, reload: fighter.reload, attacks: fighter.attacks },
        targeting: WAY_OF[fighter.target],
        sideOf: listed.isFoe ? SIDES.foes : SIDES.party,
        ...{ firstAction, lastAction: this.actions.size, saveColumn: this.#saveColumns.get(fighter.actor) },
        ...own,
      });
    };
  }
}
