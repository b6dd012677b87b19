// An adventure with the marks made on it: the present scene, and where a replay of the rest starts.
import { attempt, type Problem, type Text, unwrap } from "@kostka/base";
import {
  type Adventure,
  atObstacle,
  type EveningStart,
  isObstacle,
  kindOf,
  ObstacleCheck,
  Party,
  type Ruleset,
  rulebookOf,
  type Scene,
  type SceneKind,
} from "@kostka/rules";
import type { Evaluator } from "../evaluator.ts";
import { Playable } from "../play/play.ts";
import { ObstacleOdds } from "../sheet/obstacle-odds.ts";
import { byChance, type CheckNow, checkNow } from "./check.ts";
import { type FighterNow, type Present, presentFoes, presentMembers } from "./fighters.ts";
import type { TableMarks } from "./marks.ts";
import { isMet, sceneCalled } from "./moves.ts";
import { sceneLines } from "./scene-words.ts";

export interface SceneNow {
  readonly name: string;
  readonly kind: SceneKind;
  readonly note?: string;
  /** What is rolled or done, first, and then its circumstances. */
  readonly lines: readonly Text[];
  /** It has only a chance of happening, or the outcomes so far do not lead to it. */
  readonly mayBeSkipped: boolean;
  /** Of a fight in which a side may be surprised, given the outcomes so far. */
  readonly hasSurprise: boolean;
  /** By member: whether its `who` takes them in. */
  readonly concerns: readonly boolean[];
  /** Of a scene for the others: the index of the one that they did not succeed in. */
  readonly othersThan?: number;
  readonly check?: CheckNow;
  readonly foes: readonly FighterNow[];
  /** Why its chances or its foes are missing. */
  readonly problem?: Problem;
}

export interface TableNow {
  readonly at: number;
  /** Whether the game has advantage and disadvantage. If not, the table gives bonuses. */
  readonly hasAdvantage: boolean;
  /** Whether its books count hit points down. If not, they count wounds up. */
  readonly hasHitPoints: boolean;
  readonly party: readonly FighterNow[];
  /** Missing once the evening is over. */
  readonly scene?: SceneNow;
}

/** Works out what the table shows, and replays the rest. */
export class TableInPlay {
  readonly #adventure: Adventure;
  readonly #marks: TableMarks;
  readonly #rules: Ruleset;
  readonly #evaluator: Evaluator;
  readonly #party: Party;
  readonly #members: readonly Present[];

  /** The marks must be fitted to the adventure. Refuses a party whose points cannot be read. */
  constructor(adventure: Adventure, marks: TableMarks, rules: Ruleset, evaluator: Evaluator) {
    this.#adventure = adventure;
    this.#marks = marks;
    this.#rules = rules;
    this.#evaluator = evaluator;
    this.#party = new Party(adventure.party, rulebookOf(rules, adventure.game));
    this.#members = presentMembers(adventure, marks, this.#party);
  }

  now(): TableNow {
    const { at } = this.#marks;
    const { advantage, life } = this.#party.book.system;
    const scene = this.#adventure.obstacles.at(at);
    return {
      at,
      hasAdvantage: advantage !== undefined,
      hasHitPoints: life.hasHitPoints,
      party: this.#members.map(({ now }) => now),
      scene: scene && this.#sceneNow(scene),
    };
  }

  /** The rest of the evening, from the start of the present scene as the table has changed it. */
  rest(): Playable {
    const [adventure, marks] = [this.#adventure, this.#marks];
    const { at, scenes } = marks;
    const { scene, hasAdvantage } = this.now();
    if (scene?.problem) unwrap({ problem: scene.problem });
    const start: EveningStart = {
      scene: at,
      earlier: scenes
        .slice(0, at)
        .map(
          ({ outcome }, index) => outcome && { hasPassed: outcome === "passed", succeeded: this.#succeededIn(index) },
        ),
      party: this.#members.map(({ start: own }, index) => {
        const { edge, isDone } = scenes[at]?.parts?.[index] ?? {};
        return { ...own, isDone, bonus: hasAdvantage ? 0 : edge };
      }),
      foes: presentFoes(adventure, marks, this.#party.book).map((it) => it.start),
      bestFirst: scene?.check?.bestFirst,
    };
    const obstacles = adventure.obstacles.map((prepared, index) => {
      if (index !== at) return prepared;
      const isSurpriseOver = "fight" in prepared && scenes[at].isUnderWay;
      return isSurpriseOver
        ? { ...prepared, partySurprised: false, foesSurprised: false }
        : (scene?.check?.obstacle ?? prepared);
    });
    return new Playable({ ...adventure, obstacles }, this.#rules, this.#evaluator, start);
  }

  #sceneNow(scene: Scene): SceneNow {
    const [marks, party] = [this.#marks, this.#party];
    const { at } = marks;
    const isForOthers = "who" in scene && scene.who === "others";
    const source = isForOthers && scene.ifPassed !== undefined ? sceneCalled(marks, scene.ifPassed) : -1;
    const worked = attempt(() =>
      atObstacle(at, () => {
        const through = source < 0 ? [] : this.#succeededIn(source);
        const concerns = this.#castOf(scene).map((isIn, index) => isIn && !through.includes(index));
        const cast = { party, present: this.#members, mayRoll: concerns };
        return {
          concerns,
          check: isObstacle(scene) ? checkNow(scene, marks.scenes[at], cast, this.#evaluator) : undefined,
          foes: presentFoes(this.#adventure, marks, party.book).map(({ now }) => now),
        };
      }),
    );
    const found = worked.problem
      ? { concerns: party.members.map(() => true), foes: [], problem: worked.problem }
      : worked.value;
    const surprises = "fight" in scene ? [scene.partySurprised, scene.foesSurprised] : [];
    return {
      ...found,
      name: scene.name,
      kind: kindOf(scene),
      note: scene.note,
      lines: sceneLines((!worked.problem && worked.value.check?.obstacle) || scene, marks, party.book),
      mayBeSkipped: scene.chance !== undefined || !isMet(marks, scene),
      hasSurprise: surprises.some((it) => it === true || (it && isMet(marks, it))),
      othersThan: source < 0 ? undefined : source,
    };
  }

  /** By member: whether a scene names them, or names nobody. */
  #castOf(scene: Scene): boolean[] {
    const party = this.#party;
    const named =
      "who" in scene && Array.isArray(scene.who) ? scene.who.flatMap((name) => party.called(name)) : party.members;
    return party.members.map((who) => named.includes(who));
  }

  /** Those whom the GM has marked so. For the rest, a passed check was made by as many of its best as it needed. */
  #succeededIn(index: number): number[] {
    const [scene, party] = [this.#adventure.obstacles[index], this.#party];
    const { outcome, parts = [] } = this.#marks.scenes[index];
    const likely = (): number[] => {
      if (!isObstacle(scene) || outcome !== "passed") return [];
      const oddsOf = new ObstacleOdds(party.book, this.#evaluator).in(new ObstacleCheck(scene, party));
      const cast = this.#castOf(scene);
      const chances = party.members.map((who, member) => (cast[member] ? oddsOf(who).success.probability : -1));
      const needed = scene.need ?? (scene.who === "best" || scene.who === "anyone" ? 1 : undefined);
      return byChance(chances)
        .filter((member) => cast[member])
        .slice(0, needed);
    };
    const assumed = atObstacle(index, likely);
    return [...party.members.keys()].filter((member) => parts[member]?.hasSucceeded ?? assumed.includes(member));
  }
}
