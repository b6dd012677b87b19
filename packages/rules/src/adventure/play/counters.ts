// What the program counts as it plays, and where each count stands among its counters.

/** The counters that the points left of all members in all scenes may take. Beyond them, neighbouring values share one. */
const BINS = { inAll: 2_000_000, fewest: 4, most: 1001 };

export interface Bins {
  /** 0 for a member who has no points. */
  readonly width: number;
  readonly first: number;
  readonly count: number;
}

export class Counters {
  /** Each run of counters starts after this many. The rule files add a scene, a member or a cell, from 1. */
  readonly starts;
  readonly bins: readonly Bins[];
  readonly binsInScene: number;
  size = 0;

  constructor(scenes: number, points: readonly (number | undefined)[]) {
    const cells = scenes * points.length;
    const allowed = Math.max(BINS.fewest, Math.min(BINS.most, Math.floor(BINS.inAll / cells)));
    let taken = 0;
    this.bins = points.map((most) => {
      const width = most === undefined ? 0 : Math.ceil((most + 1) / allowed);
      const count = most === undefined ? 0 : Math.floor(most / width) + 1;
      taken += count;
      return { width, count, first: taken - count + 1 };
    });
    this.binsInScene = taken;
    this.starts = {
      reachedCounts: this.reserve(scenes),
      passedCounts: this.reserve(scenes),
      fellCounts: this.reserve(scenes),
      diedCounts: this.reserve(scenes),
      standingCounts: this.reserve(points.length),
      knockedOutCounts: this.reserve(points.length),
      deadCounts: this.reserve(points.length),
      memberFellCounts: this.reserve(cells),
      memberDiedCounts: this.reserve(cells),
      leftSums: this.reserve(cells),
      leftCounts: this.reserve(scenes * taken),
    };
  }

  /** Gives the number of the counters before the new ones, which is the first one's index in a tally. */
  reserve(count: number): number {
    this.size += count;
    return this.size - count;
  }
}
