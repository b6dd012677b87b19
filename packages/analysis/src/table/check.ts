// The present check with the table's changes, and everyone's exact chance at it.
import { attempt, type Chance, type Text, tidy } from "@kostka/base";
import { type Actor, harderBy, type Obstacle, ObstacleCheck, type Party } from "@kostka/rules";
import type { Evaluator } from "../evaluator.ts";
import { describeCheck, ObstacleOdds } from "../sheet/obstacle-odds.ts";
import { atLeast } from "../sheet/party-chances.ts";
import type { Present } from "./fighters.ts";
import type { SceneMarks } from "./marks.ts";

export interface MemberAtCheck {
  /** Of one try. */
  readonly chance: Chance;
  /** With several thresholds: of reaching at least each. */
  readonly reaches?: readonly Chance[];
  /** Their advantage or disadvantage, or in a game without those the bonus that the table gave them. */
  readonly edge: number;
  /** Whether the scene has them roll. The others have a chance too, since players do not keep to the plan. */
  readonly rolls: boolean;
  /** Whether wounds take anything off this roll, which the rules may keep to fights. */
  readonly isHindered: boolean;
}

export interface CheckNow {
  readonly obstacle: Obstacle;
  /** Missing where it is no plain number, such as an opponent's roll. */
  readonly difficulty?: number;
  readonly thresholds: readonly number[];
  /** By member. Missing for one who is not up. */
  readonly members: readonly (MemberAtCheck | undefined)[];
  /** Several roll, and it is passed only if each of them succeeds. */
  readonly needsAll: boolean;
  readonly bestFirst: readonly number[];
  /** Missing where a failure's harm may cut the tries short, so that only playing can tell. */
  readonly passes?: Chance;
  readonly assumptions: readonly Text[];
}

/** Each malus that a member's wounds may put on the check, with its probability. */
type Maluses = readonly (readonly [malus: number, probability: number])[];

function mixed(maluses: Maluses, chanceWith: (malus: number) => Chance): Chance {
  const chances = maluses.map(([malus]) => chanceWith(malus));
  return {
    probability: tidy(chances.reduce((sum, { probability }, index) => sum + probability * maluses[index][1], 0)),
    possible: chances.some(({ possible }) => possible),
    certain: chances.every(({ certain }) => certain),
  };
}

const inTries = (once: Chance, tries: number): Chance => ({
  ...once,
  probability: 1 - (1 - once.probability) ** tries,
});

const opposite = ({ probability, possible, certain }: Chance): Chance => ({
  probability: 1 - probability,
  possible: !certain,
  certain: !possible,
});

const sure = (isSo: boolean): Chance => ({ probability: Number(isSo), possible: isSo, certain: isSo });

function hasIt(given: Obstacle["advantage"], who: Actor, party: Party): boolean {
  return given === true || (Array.isArray(given) && given.some((name) => party.called(name).includes(who)));
}

/** The obstacle with the table's difficulty and, in a game that has it, the table's advantage. */
function changedObstacle(prepared: Obstacle, { harder = 0, parts = [] }: SceneMarks, party: Party): Obstacle {
  const obstacle = harder === 0 ? prepared : harderBy(prepared, harder, party);
  if (!party.book.system.advantage) return obstacle;
  const [advantage, disadvantage] = [prepared.advantage, prepared.disadvantage].map((given, side) =>
    party.members
      .filter((who, index) => {
        const edge = parts[index]?.edge;
        return edge === undefined ? hasIt(given, who, party) : Math.sign(edge) === (side === 0 ? 1 : -1);
      })
      .map(({ name }) => name),
  );
  return { ...obstacle, advantage, disadvantage };
}

/** The members' indexes from the highest chance down. Of equals, the first listed stays first. */
export function byChance(chances: readonly number[]): number[] {
  const rounded = chances.map((chance) => Number(chance.toPrecision(12)));
  return [...chances.keys()].sort((a, b) => rounded[b] - rounded[a]);
}

/** `mayRoll` says, by member, whom the scene's `who` takes in. */
export function checkNow(
  prepared: Obstacle,
  marks: SceneMarks,
  { party, present, mayRoll }: { party: Party; present: readonly Present[]; mayRoll: readonly boolean[] },
  evaluator: Evaluator,
): CheckNow {
  const { book } = party;
  const { advantage, combat } = book.system;
  const obstacle = changedObstacle(prepared, marks, party);
  const { who, tries = 1, onFailure } = obstacle;
  const check = new ObstacleCheck(obstacle, party);
  const odds = new ObstacleOdds(book, evaluator);
  const all = party.members.map((actor, index) => {
    const { now, fighter } = present[index];
    const edge = advantage
      ? Number(hasIt(obstacle.advantage, actor, party)) - Number(hasIt(obstacle.disadvantage, actor, party))
      : (marks.parts?.[index]?.edge ?? 0);
    const hindrance = now.malus?.applies ? combat?.malus?.onCheck(fighter, now.malus.value) : undefined;
    const maluses: Maluses = hindrance ? evaluator.distributionOf(book.programOf(hindrance)) : [[0, 1]];
    const oddsWith = (malus: number) => odds.in(check, -malus - (advantage ? 0 : edge))(actor);
    // One who need not roll may lack the numbers for it.
    if (now.status !== "up" || (!mayRoll[index] && attempt(() => oddsWith(0)).problem)) return undefined;
    return {
      edge,
      isHindered: maluses.some(([malus]) => malus !== 0),
      chance: mixed(maluses, (malus) => oddsWith(malus).success),
      reaches: oddsWith(0)
        .reaches?.slice(1)
        .map((_, tier) => mixed(maluses, (malus) => oddsWith(malus).reaches?.[tier + 1] ?? sure(false))),
      inAllTries: mixed(maluses, (malus) => inTries(oddsWith(malus).success, tries)),
    };
  });
  const bestFirst = byChance(all.map((it) => it?.chance.probability ?? -1));
  const rollers = bestFirst.filter((index) => all[index] && mayRoll[index]).slice(0, who === "best" ? 1 : undefined);
  const need = obstacle.need ?? (who === "anyone" ? 1 : rollers.length);
  const each = rollers.flatMap((index) => all[index]?.inAllTries ?? []);
  const enough = atLeast(each.map((success) => ({ success, failure: opposite(success), bonus: 0 })));
  const isCutShort =
    tries > 1 &&
    [onFailure?.damage, onFailure?.fall, onFailure?.breath, onFailure?.heal].some((it) => it !== undefined);
  const isHindered = present.some(({ now }) => now.status === "up" && now.malus?.applies);
  return {
    obstacle,
    difficulty: check.isOpposed || obstacle.modifier !== prepared.modifier ? undefined : check.difficulty,
    thresholds: check.bound.against.map(({ bonus }) => bonus),
    members: all.map((it, index) => {
      if (!it) return undefined;
      const { inAllTries: _, ...shown } = it;
      return { ...shown, rolls: rollers.includes(index) };
    }),
    needsAll: need > 1 && need === rollers.length,
    bestFirst,
    passes:
      rollers.length === 0 ? sure(who === "others") : isCutShort ? undefined : (enough.at(need - 1) ?? sure(false)),
    assumptions: [...describeCheck(check).assumptions, ...((isHindered && combat?.malus?.assumptions(book)) || [])],
  };
}
