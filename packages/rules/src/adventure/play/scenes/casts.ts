// Who takes part in a check or suffers a harm.
import { refuse, within } from "@kostka/base";
import type { Actor } from "../../../system/actor.ts";
import type { HarmScene, Obstacle } from "../../schema/scene.ts";
import type { EveningBuilder } from "../builder.ts";
import { Table } from "../table.ts";

export class Casts {
  readonly table = new Table("firstInCast", "lastInCast", "othersThan");
  readonly places = new Table("castMember");
  readonly #builder: EveningBuilder;
  readonly #numbers: ReadonlyMap<Actor, number>;

  constructor(builder: EveningBuilder) {
    this.#builder = builder;
    this.#numbers = new Map(builder.party.members.map((who, index) => [who, index + 1]));
  }

  /** All who may have to take part, in the order listed. */
  candidatesFor({ who }: Obstacle | HarmScene): readonly Actor[] {
    const { party } = this.#builder;
    if (!Array.isArray(who)) return party.members;
    return within({ path: ["who"] }, () => [...new Set(who.flatMap((name) => party.called(name)))]);
  }

  /** The number of a cast in which these members go in this order. */
  add(members: readonly Actor[], { who, ifPassed }: Obstacle | HarmScene, index: number): number {
    if (who === "others" && ifPassed === undefined) {
      throw refuse(
        "others-than-whom",
        "The others are those who did not succeed in the scene that ifPassed names. Name one.",
        "Ostatní jsou ti, kdo neuspěli v dřívější scéně. Uveďte tu scénu, po jejímž úspěchu se tato hraje.",
        "who",
      );
    }
    const othersThan = who === "others" && ifPassed !== undefined ? this.#builder.earlierScene(ifPassed, index) : 0;
    const firstInCast = this.places.size + 1;
    for (const member of members) this.places.add({ castMember: this.#numbers.get(member) });
    return this.table.add({ firstInCast, lastInCast: this.places.size, othersThan });
  }
}
