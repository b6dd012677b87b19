import { type Chance, tidy } from "@kostka/base";
import { type GameOdds, lastWhere, spread, TOLERANCE } from "../game-odds.ts";
import { nearestDifficulty } from "../tune/convert.ts";

/** Difficulties here are for a bonus of 0. */
export interface GameBalance {
  readonly die: string;
  readonly mean: number;
  readonly sd: number;
  /** `pointWorth` is what one more point adds to the chance. */
  readonly byDifficulty: readonly {
    readonly difficulty: number;
    readonly chance: number;
    readonly pointWorth: number;
  }[];
  readonly bestPointWorth: number;
  /** How many difficulties have a chance within 5–95 %, and the first and last of them. */
  readonly liveDifficulties: number;
  readonly liveRange: readonly [number, number];
  /** Where criticals keep the chance within 5–95 % for ever, so that `liveRange` ends only where the chance stops changing. */
  readonly liveWithoutEnd: { readonly easier: boolean; readonly harder: boolean };
  /** Null where the roll is open-ended. */
  readonly certainUpTo: number | null;
  readonly impossibleFrom: number | null;
  /** By the gap in bonuses, ties rolled again. */
  readonly contestWin: Readonly<Record<string, number>>;
  /** The gap that wins so many per cent of contests. */
  readonly gapToWin: Readonly<Record<string, number>>;
  /** Each live difficulty's nearest one in the other game. */
  readonly conversions: readonly {
    readonly difficulty: number;
    readonly nearest: number;
    readonly before: number;
    readonly after: number;
  }[];
  readonly growth: Growth;
}

interface Growth {
  /** The hardest difficulty that a first-level specialist passes half of the time, and one that is ten harder. */
  readonly difficulties: readonly [even: number, hard: number];
  readonly levels: readonly { readonly level: number; readonly bonus: number; readonly chances: readonly number[] }[];
  /** The level from which the even difficulty cannot be failed. */
  readonly cannotFailFromLevel: number | null;
  /** The difficulty from which a first-level specialist cannot succeed. */
  readonly noviceCannotFrom: number | null;
}

const LIVE = { low: 0.05, high: 0.95 };
const MOST_POINTS = 120;
const CONTEST_GAPS = 15;
const HARDER = 10;

const isLive = (chance: number): boolean => chance >= LIVE.low - TOLERANCE && chance <= LIVE.high + TOLERANCE;

/** A check's chance in a game whose roll may be open-ended, where neither 0 nor 1 is ever reached. */
export function chanceIn({ impossibleFrom, certainUpTo }: GameBalance, probability: number): Chance {
  return {
    probability,
    possible: probability > 0 || impossibleFrom === null,
    certain: probability > 1 - 1e-13 && certainUpTo !== null,
  };
}

export function evenDifficulty(odds: GameOdds): number {
  return odds.hardestWhere(({ probability }) => probability >= 0.5 - TOLERANCE);
}

function growthOf(odds: GameOdds, impossibleFrom: number | null): Growth {
  const bonuses = odds.bonusesByLevel;
  const even = bonuses[0] + evenDifficulty(odds);
  const difficulties = [even, even + HARDER] as const;
  return {
    difficulties,
    levels: bonuses.map((bonus, index) => ({
      level: index + 1,
      bonus,
      chances: difficulties.map((it) => odds.chance(bonus, it).probability),
    })),
    cannotFailFromLevel: bonuses.findIndex((bonus) => odds.chance(bonus, even).certain) + 1 || null,
    noviceCannotFrom: impossibleFrom === null ? null : impossibleFrom + bonuses[0],
  };
}

export function gameBalanceOf(odds: GameOdds, other: GameOdds): GameBalance {
  const [low, high] = odds.window;
  const at = (difficulty: number, bonus = 0): number => odds.chance(bonus, difficulty).probability;
  const byDifficulty = spread(...odds.chartRange, MOST_POINTS).map((difficulty) => ({
    difficulty,
    chance: at(difficulty),
    pointWorth: Number((at(difficulty, 1) - at(difficulty)).toFixed(14)),
  }));
  const firstLive = Math.max(low, odds.hardestWhere(({ probability }) => probability > LIVE.high + TOLERANCE) + 1);
  const lastLive = odds.hardestWhere(({ probability }) => probability >= LIVE.low - TOLERANCE);
  const certainUpTo = odds.hardestWhere(({ certain }) => certain);
  const lastPossible = odds.hardestWhere(({ possible }) => possible);
  const impossibleFrom = lastPossible === high ? null : lastPossible + 1;
  const gapToWin = (share: number): number =>
    lastWhere(0, high - low, (gap) => odds.contestWin(gap) < share - TOLERANCE) + 1;
  return {
    die: odds.die,
    mean: odds.mean,
    sd: odds.sd,
    byDifficulty,
    bestPointWorth: Math.max(...byDifficulty.map(({ pointWorth }) => pointWorth)),
    liveDifficulties: Math.max(0, lastLive - firstLive + 1),
    liveRange: [firstLive, lastLive],
    liveWithoutEnd: { easier: isLive(at(low)), harder: isLive(at(high)) },
    certainUpTo: certainUpTo < low ? null : certainUpTo,
    impossibleFrom,
    contestWin: Object.fromEntries(
      spread(0, CONTEST_GAPS, MOST_POINTS).map((gap) => [gap, tidy(odds.contestWin(gap))]),
    ),
    gapToWin: Object.fromEntries([75, 90, 99].map((share) => [share, gapToWin(share / 100)])),
    conversions: spread(Math.min(firstLive, lastLive), lastLive, MOST_POINTS).map((difficulty) => {
      const converted = nearestDifficulty(other, 0, odds.chance(0, difficulty));
      return {
        difficulty,
        nearest: converted.difficulty,
        before: converted.before.probability,
        after: converted.after.probability,
      };
    }),
    growth: growthOf(odds, impossibleFrom),
  };
}
