// Lays out what scenes do to members.
import { anyOf, plainSigns, refuse, type Text, wordsOf } from "@kostka/base";
import { build, type Expression } from "@kostka/dice";
import { about } from "../../book/actors.ts";
import type { Actor } from "../../system/actor.ts";
import { amountOf, harmOf } from "../hazard.ts";
import type { Effect } from "../schema/effect.ts";
import type { Obstacle } from "../schema/scene.ts";
import type { EveningBuilder } from "./builder.ts";
import { Table } from "./table.ts";

type RollFor = (who: Actor) => Expression;

/** Where an effect stands, and whom it can befall. */
export interface Context {
  readonly name: string;
  readonly key: string;
  readonly rollers: readonly Actor[];
  /** The check whose X and opponent its rolls may use. */
  readonly obstacle?: Obstacle;
}

const saysHalf = anyOf("half polovina polovinu poloviční půl půlka");

export class Effects {
  readonly table = new Table("firstEffectCell", "airlessRounds", "hasNoBreath");
  /** A row for each member, in each effect. */
  readonly cells = new Table("harmRoll", "healingRoll");
  readonly #builder: EveningBuilder;

  constructor(builder: EveningBuilder) {
    this.#builder = builder;
  }

  /** The number that `suffer` knows the effect by, 0 for none. */
  add(effect: Effect | undefined, context: Context): number {
    if (!effect) return 0;
    const { key, rollers } = context;
    const { heal, breath, unprepared } = effect;
    this.#checkBreath(effect, key);
    const harm = this.#harmOf(effect, context);
    const healing = heal === undefined ? undefined : this.rollAt(String(heal), [key, "heal"], context);
    return this.addRolls({ harm, healing }, rollers, { airlessRounds: breath, hasNoBreath: unprepared });
  }

  addRolls(rolls: { harm?: RollFor; healing?: RollFor }, rollers: readonly Actor[], air = {}): number {
    const builder = this.#builder;
    const [firstEffectCell, affected] = [this.cells.size, new Set(rollers)];
    if (rolls.harm) builder.has.add("harm");
    for (const who of builder.party.members) {
      const [harmRoll, healingRoll] = [rolls.harm, rolls.healing].map((roll) =>
        roll && affected.has(who) ? builder.rolls.numberOf(roll(who)) : 0,
      );
      this.cells.add({ harmRoll, healingRoll });
    }
    return this.table.add({ firstEffectCell, ...air });
  }

  rollAt(written: string, path: readonly string[], { name, rollers, obstacle }: Context): RollFor {
    // Damage may be written with a minus, which would turn a loss into a gain here.
    if (plainSigns(written).startsWith("-")) {
      throw refuse(
        "wrong-value",
        "Healing cannot be below zero. For a loss, give damage.",
        "Léčení nemůže být záporné. Ztrátu zadejte jako zranění.",
        ...path,
      );
    }
    const roll = amountOf(written, path, { scene: obstacle ?? { name }, party: this.#builder.party, rollers });
    this.#warn(name, roll.warnings);
    this.#builder.assumptions.push(...roll.assumptions);
    return roll.expressionFor;
  }

  #harmOf(effect: Effect, context: Context): RollFor | undefined {
    const { name, key, rollers, obstacle } = context;
    const words = wordsOf(String(effect.damage ?? ""));
    if (key === "onSuccess" && words.length === 1 && saysHalf(words[0])) return this.#halfOfFailure(effect, context);
    const harm = harmOf(effect, [key], { scene: obstacle ?? { name }, party: this.#builder.party, rollers });
    if (!harm) return undefined;
    this.#warn(name, harm.warnings);
    this.#builder.assumptions.push(...harm.assumptions);
    return harm.expressionFor;
  }

  #halfOfFailure(effect: Effect, context: Context): RollFor {
    const { onFailure = {} } = context.obstacle ?? {};
    const failure = this.#harmOf(onFailure, { ...context, key: "onFailure" });
    if (!failure) {
      throw refuse(
        "nothing-to-halve",
        "This halves the damage of a failure, and a failure does none. Give it some.",
        "Tohle půlí zranění z neúspěchu, ale neúspěch žádné nezpůsobí. Doplňte ho.",
        ...["onSuccess", "damage"],
      );
    }
    const fall = this.#harmOf({ ...effect, damage: undefined }, context);
    return (who) => {
      const half = build.apply(build.apply(0, "max", failure(who)), "ceil", 2);
      return fall ? build.apply(fall(who), "+", half) : half;
    };
  }

  #checkBreath({ breath, unprepared }: Effect, key: string): void {
    const { combat, book, has } = this.#builder;
    if (breath === undefined && unprepared) {
      throw refuse(
        "idle-key",
        "This goes with rounds without air. Give them, as in breath: 6.",
        "Nádech hraje roli jen tam, kde chybí vzduch. Zadejte počet kol bez vzduchu, třeba 6.",
        ...[key, "unprepared"],
      );
    }
    if (breath === undefined) return;
    if (!combat.drowning) {
      throw refuse(
        "other-game",
        `Kostka does not know drowning in ${book.system.shortName}. Give the damage.`,
        `Tonutí ve hře ${book.system.name.cs} Kostka nezná. Zadejte zranění.`,
        ...[key, "breath"],
      );
    }
    has.add("drowning").add("harm");
  }

  #warn(name: string, warnings: readonly Text[]): void {
    this.#builder.warnings.push(...warnings.map((it) => about(name, it)));
  }
}
