import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { duelOf, ENDURANCE, plainDuel } from "../children/exact-duel.ts";
import { checkClose, median, milliseconds, type Row, times } from "../measure.ts";
import { bundle, inScratchFolder, runNode } from "../processes.ts";
import { WORKLOADS } from "../workloads.ts";

/** A cold run shares the cores with V8's compilers, and may take twice as long as the one before it. */
const SAMPLES = 21;
/** The peer takes seconds, and varies less. */
const PEER_SAMPLES = 3;

/** By another road than either engine's: each face is reached by a binomial number of dice, of which `kept` count. */
function meanOfHighest(count: number, sides: number, kept: number): number {
  let mean = kept;
  for (let face = 2; face <= sides; face++) {
    const reach = (sides - face + 1) / sides;
    let chance = (1 - reach) ** count;
    for (let hits = 1; hits <= count; hits++) {
      chance *= ((count - hits + 1) / hits) * (reach / (1 - reach));
      mean += chance * Math.min(kept, hits);
    }
  }
  return mean;
}

const CASES = [
  { name: "1000k6", notation: "1000k6", mean: 3500 },
  { name: "100k100", notation: "100k100", mean: 5050 },
  { name: "100k10kh50", notation: "100k10kh50", mean: meanOfHighest(100, 10, 50) },
];

/** The peer has no loops. */
const LOOPS = [
  { name: "W5", notation: WORKLOADS.W5.notation, meanOf: () => WORKLOADS.W5.mean, most: 50 },
  ...[true, false].map((isCapped) => ({
    name: `A duel at ${ENDURANCE} hit points a side, ${isCapped ? "with a round counter and cap" : "to the end"}`,
    notation: duelOf(isCapped),
    meanOf: () => plainDuel(isCapped),
    most: 1000,
  })),
];

const coldRun = (script: string, notation: string): { elapsed: number; mean: number } =>
  JSON.parse(runNode([script, notation]).output);

export async function exactCold(): Promise<Row[]> {
  return inScratchFolder((folder) => {
    const [ourScript, peerScript] = ["exact-ours", "exact-peer"].map((child) => {
      const script = join(folder, `${child}.mjs`);
      writeFileSync(script, bundle(`${child}.ts`, "node"));
      return script;
    });
    const rolls = CASES.map(({ name, notation, mean }): Row => {
      const samples = Array.from({ length: SAMPLES }, (_, sample) => ({
        ours: coldRun(ourScript, notation),
        peer: sample < PEER_SAMPLES ? coldRun(peerScript, notation) : undefined,
      }));
      checkClose(name, samples[0].ours.mean, mean, 1e-9 * mean);
      const ours = median(samples.map((sample) => sample.ours.elapsed));
      const peers = samples.flatMap(({ peer }) => peer ?? []);
      // The peer is a little off on kept dice. That is shown; a worse answer is not timed at all.
      checkClose(`${name} by @yipe/dice`, peers[0].mean, mean, 1e-3 * mean);
      const isOff = Math.abs(peers[0].mean / mean - 1) > 1e-9;
      const theirs = median(peers.map(({ elapsed }) => elapsed));
      return {
        measure: `${name}, @yipe/dice${isOff ? ` (its mean is ${peers[0].mean.toFixed(4)}, not ${mean.toFixed(4)})` : ""}`,
        ours: milliseconds(ours),
        beside: milliseconds(theirs),
        ratio: times(theirs / ours),
        target: "under 100 ms, and 10×",
        met: ours < 100 && theirs >= 10 * ours,
      };
    });
    const loops = LOOPS.map(({ name, notation, meanOf, most }): Row => {
      const samples = Array.from({ length: SAMPLES }, () => coldRun(ourScript, notation));
      const mean = meanOf();
      checkClose(name, samples[0].mean, mean, 1e-9 * mean);
      const ours = median(samples.map(({ elapsed }) => elapsed));
      return {
        measure: name,
        ours: milliseconds(ours),
        beside: "no loops",
        target: `under ${milliseconds(most)}`,
        met: ours < most,
      };
    });
    return [...rolls, ...loops];
  });
}
