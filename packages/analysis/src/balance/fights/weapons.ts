import { attempt, type Choices, idsOf, mapRecord, type Text, unwrap } from "@kostka/base";
import { checkModel, type Endings, type ModelCells, type Models, type Rulebook, type Strength } from "@kostka/rules";
import { type Experiment, reversed, type Score, scoreOf } from "./experiment.ts";

export interface RankedWeapon {
  readonly id: string;
  readonly name: Text;
  readonly hands: number;
  /** Against the same fighter with any other weapon. Null where they cannot use this one. */
  readonly scores: Readonly<Record<Strength, Score | null>>;
}

/** All but `ranking` hold the ids of weapons. */
export interface WeaponBalance {
  /** By the mean of the three chances, highest first. */
  readonly ranking: readonly RankedWeapon[];
  /** The leader, and then those whose intervals reach the leader's. */
  readonly best: Readonly<Record<Strength, readonly string[]>>;
  readonly bestOneHanded: Readonly<Record<Strength, readonly string[]>>;
  /** In `best` for all three fighters, and for none. */
  readonly alwaysBest: readonly string[];
  readonly neverBest: readonly string[];
}

function canUse(wielder: ModelCells, book: Rulebook): boolean {
  const checked = attempt(() => checkModel(wielder, book));
  if (checked.problem?.code === "too-heavy") return false;
  unwrap(checked);
  return true;
}

function leaders(weapons: readonly RankedWeapon[], strength: Strength): string[] {
  const usable = weapons
    .flatMap(({ id, scores: { [strength]: score } }) => (score ? [{ id, ...score }] : []))
    .sort((a, b) => b.chance - a.chance);
  return usable.filter(({ interval }) => interval[1] >= usable[0].interval[0]).map(({ id }) => id);
}

function meanChance({ scores }: RankedWeapon): number {
  const all = Object.values(scores);
  return all.reduce((sum, score) => sum + (score?.chance ?? 0), 0) / all.length;
}

/** For each wielder, every weapon that they can use against every other, both ways round. */
export function weaponsExperiment(names: Choices, models: Models<object>, book: Rulebook): Experiment<WeaponBalance> {
  const weapons = idsOf(names).map((id) => ({ id, name: names[id], hands: models.handsFor(id, book.rules) }));
  const armed = mapRecord(models.wielders, (wielder) =>
    weapons.map(({ id }): ModelCells => ({ ...wielder, weapon: id })),
  );
  const fields = Object.values(armed).map((all) => all.filter((it) => canUse(it, book)));
  const bouts = fields.flatMap((field) =>
    field.flatMap((challenger) => field.flatMap((foe) => (foe === challenger ? [] : [{ challenger, foe, count: 1 }]))),
  );
  return {
    bouts,
    read(endings) {
      const fought = new Map(fields.flat().map((wielder): [ModelCells, Endings[]] => [wielder, []]));
      bouts.forEach(({ challenger, foe }, index) => {
        fought.get(challenger)?.push(endings[index]);
        fought.get(foe)?.push(reversed(endings[index]));
      });
      const scoreIn = (own: Endings[] | undefined): Score | null => (own ? scoreOf(own) : null);
      const ranking = weapons
        .map((weapon, index) => ({ ...weapon, scores: mapRecord(armed, (all) => scoreIn(fought.get(all[index]))) }))
        .sort((a, b) => meanChance(b) - meanChance(a));
      const oneHanded = ranking.filter(({ hands }) => hands < 2);
      const best = mapRecord(armed, (_, strength) => leaders(ranking, strength));
      const bestFor = (count: number): string[] =>
        ranking
          .map(({ id }) => id)
          .filter((id) => Object.values(best).filter((it) => it.includes(id)).length === count);
      return {
        ranking,
        best,
        bestOneHanded: mapRecord(armed, (_, strength) => leaders(oneHanded, strength)),
        alwaysBest: bestFor(idsOf(armed).length),
        neverBest: bestFor(0),
      };
    },
  };
}
