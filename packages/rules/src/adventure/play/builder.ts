// What the scenes of one evening share while its data is being laid out.
import { foldName, nearest, refuse, remember, type Text, text, within } from "@kostka/base";
import type { BoundCheck } from "../../book/bind.ts";
import type { Actor } from "../../system/actor.ts";
import type { Combat } from "../../system/combat.ts";
import type { FightRules } from "../../system/fight-settings.ts";
import { type Modifier, totalOf } from "../../system/modifiers.ts";
import type { Rulebook } from "../../system/rulebook.ts";
import type { ObstacleCheck } from "../obstacle-check.ts";
import type { Party, Roll } from "../party.ts";
import { type Condition, shareOf } from "../schema/parts.ts";
import type { Scene } from "../schema/scene.ts";
import { type CheckShape, Rolls } from "./rolls.ts";
import type { EveningStart, MemberStart } from "./start.ts";
import { Table } from "./table.ts";

/** A member's chance to pass a check, by which the best goes first. */
export type ChanceOf = (check: ObstacleCheck, who: Actor) => number;

/** What an evening may have. The program leaves out the code for what it has not, and the answer the settings. */
export type Feature =
  | "checks"
  | "harm"
  | "fight"
  | "shots"
  | "surprise"
  | "backRow"
  | "reloading"
  | "actions"
  | "healing"
  | "drowning"
  | "usualRounds";

const MILLION = 1_000_000;

const neverFails = (scene: string, needed: string): Text =>
  text(
    `${scene}: "${needed}" has no roll and cannot be failed, so this condition never holds.`,
    `${scene}: ve scéně „${needed}“ se nehází a nelze v ní neuspět, takže podmínka nikdy neplatí.`,
  );

export class EveningBuilder {
  readonly party: Party;
  readonly book: Rulebook<FightRules>;
  readonly combat: Combat<FightRules>;
  readonly scenes: readonly Scene[];
  readonly chanceOf: ChanceOf;
  readonly start?: EveningStart;
  readonly rolls = new Rolls();
  readonly conditions = new Table("needsPassed", "needsFailed", "millionths");
  readonly has = new Set<Feature>();
  readonly warnings: Text[] = [];
  readonly assumptions: Text[] = [];
  /** A generous bound on the steps of one evening. Only a rule that never ends goes past it. */
  steps = 0;
  readonly #byName = new Map<string, number[]>();
  readonly #knownConditions = new Map<string, number>();

  constructor(
    party: Party,
    combat: Combat<object>,
    scenes: readonly Scene[],
    chanceOf: ChanceOf,
    start?: EveningStart,
  ) {
    this.party = party;
    this.book = party.book as Rulebook<FightRules>;
    this.combat = combat as Combat<FightRules>;
    this.scenes = scenes;
    this.chanceOf = chanceOf;
    this.start = start;
    for (const [index, { name }] of scenes.entries()) remember(this.#byName, foldName(name), () => []).push(index);
  }

  /** What the start says of a member in the scene at `index`, which is nothing unless the evening starts there. */
  startOf(who: Actor, index: number): MemberStart {
    return (this.start?.scene === index && this.start.party?.[this.party.members.indexOf(who)]) || {};
  }

  /** The number, from 1, of the one scene of this name, which must come before the scene at `index`. */
  earlierScene(name: string, index: number): number {
    const similar = this.#byName.get(foldName(name)) ?? [];
    const exact = similar.filter((other) => this.scenes[other].name === name);
    const found = exact.length > 0 ? exact : similar;
    if (found.length === 1 && found[0] < index) return found[0] + 1;
    if (found.length > 1) {
      throw refuse(
        "repeated-name",
        `Several scenes are called "${name}", so a condition cannot name it. Rename one.`,
        `Scén s názvem „${name}“ je víc, takže se na ni podmínka nemůže odkázat. Jednu z nich přejmenujte.`,
      );
    }
    const guess = nearest(
      name,
      this.scenes.slice(0, index).map((scene) => scene.name),
    );
    const [en, cs] = guess ? [` Did you mean "${guess}"?`, ` Nemá to být „${guess}“?`] : ["", ""];
    if (found.length === 0)
      throw refuse("unknown-scene", `No scene is called "${name}".${en}`, `Žádná scéna se nejmenuje „${name}“.${cs}`);
    throw refuse(
      "later-scene",
      `A condition can name only an earlier scene, and "${name}" is not one.${en}`,
      `Podmínka se může odkázat jen na dřívější scénu, a tou „${name}“ není.${cs}`,
    );
  }

  /** The number that `holds` tests a condition of the scene at `index` by. */
  conditionOf(condition: Condition | boolean, index: number): number {
    const given: Condition = typeof condition === "boolean" ? { chance: condition ? "100%" : "0%" } : condition;
    const [needsPassed, needsFailed] = (["ifPassed", "ifFailed"] as const).map((key) => {
      const name = given[key];
      return name === undefined ? 0 : within({ path: [key] }, () => this.earlierScene(name, index));
    });
    const needed = this.scenes[needsFailed - 1];
    if (needed && ("rest" in needed || "harm" in needed))
      this.warnings.push(neverFails(this.scenes[index].name, needed.name));
    const row = { needsPassed, needsFailed, millionths: Math.round(MILLION * shareOf(given.chance ?? "100%")) };
    return remember(this.#knownConditions, Object.values(row).join(), () => this.conditions.add(row));
  }

  /** Adds a row for each of these rolls in one check, and gives the first one's number. */
  addChecks(bound: BoundCheck, rolls: readonly (Roll & { readonly extras?: readonly Modifier[] })[]): number {
    const first = this.rolls.checks.size + 1;
    const shapes = new Map<Roll["dice"], Map<number, CheckShape>>();
    for (const { dice, bonus, extras = [] } of rolls) {
      const inDie = extras.filter(({ edge }) => edge !== undefined);
      const shape = remember(
        remember(shapes, dice, () => new Map()),
        inDie.at(0)?.edge ?? 0,
        () => {
          const plan = bound.plan({ dice, bonus: 0, modifiers: [] }, inDie);
          this.assumptions.push(...(plan.assumptions ?? []));
          return this.rolls.shapeOf(plan);
        },
      );
      this.rolls.checks.add({ ...shape, checkBonus: shape.checkBonus + bonus + totalOf(extras) - totalOf(inDie) });
    }
    this.has.add("checks");
    return first;
  }
}
