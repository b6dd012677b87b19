import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse } from "@kostka/dice";
import { Simulator } from "@kostka/simulator";
import type { ask } from "@kostka/workbench";
import { checkClose, figure, median, milliseconds, type Row, times } from "../measure.ts";
import { bundle, COMMAND, inScratchFolder, ROOT, runNode } from "../processes.ts";
import { WORKLOADS, type WorkloadName } from "../workloads.ts";

function checkChance(workload: WorkloadName, found: number, trials: number): void {
  const { mean, sd } = WORKLOADS[workload];
  checkClose(workload, found, mean, (6 * sd) / Math.sqrt(trials));
}

/** Wall time through the built library, the workers' start included. */
export async function twoWorkers(): Promise<Row[]> {
  const library: { ask: typeof ask } = await import(pathToFileURL(join(ROOT, "dist", "index.js")).href);
  const rows: Row[] = [];
  for (const [workload, trials] of [
    ["W2", 5e8],
    ["W6", 1e6],
  ] as const) {
    const samples: number[][] = [[], []];
    for (let seed = 1; seed <= 5; seed++) {
      for (const workers of [1, 2]) {
        const started = performance.now();
        const { chances } = await library.ask(WORKLOADS[workload].notation, { trials, seed, workers });
        samples[workers - 1].push(performance.now() - started);
        checkChance(workload, chances.success, trials);
      }
    }
    const [one, two] = samples.map(median);
    const figures = { ours: milliseconds(two), beside: milliseconds(one), ratio: times(one / two) };
    const measure = `${workload}, ${figure(trials)} trials: two workers, one`;
    rows.push({ measure, ...figures, target: "1.7×", met: one / two >= 1.7 });
  }
  return rows;
}

/** W6 with each of 100 values of one hero's hit points, on one worker that is kept and has started. */
export async function sweep(): Promise<Row[]> {
  const [values, trials] = [100, 10_000];
  const notation = WORKLOADS.W6.notation.replace("[24,", "[life,");
  const { program } = parse(notation, () => 24);
  const simulator = new Simulator();
  const deathsAt = async (value: number, count: number, seed: number): Promise<number> => {
    const variant = { ...program, parameters: [{ name: "life", value }] };
    const { outputs } = await simulator.run(variant, { trials: count, seed, workers: 1 });
    return (outputs[0].counts.get(1) ?? 0) / count;
  };
  const samples: number[][] = [[], []];
  for (let seed = 1; seed <= 3; seed++) {
    const started = performance.now();
    checkChance("W6", await deathsAt(24, values * trials, seed), values * trials);
    const between = performance.now();
    const deaths: number[] = [];
    for (let life = 1; life <= values; life++) deaths.push(await deathsAt(life, trials, seed));
    samples[0].push(between - started);
    samples[1].push(performance.now() - between);
    checkChance("W6", deaths[23], trials);
    if (!(deaths[0] > 2 * deaths[values - 1])) throw new Error("The sweep's parameter does not reach the fight.");
  }
  simulator.close();
  const [single, swept] = samples.map(median);
  const figures = { ours: milliseconds(swept), beside: milliseconds(single), ratio: times(swept / single) };
  return [{ measure: "W6: 100 values at 10,000 trials, one at 1,000,000", ...figures }];
}

export async function memory(): Promise<Row[]> {
  const [long, short] = inScratchFolder((folder) => {
    const probe = join(folder, "probe.mjs");
    writeFileSync(probe, bundle("peak-memory.ts", "node"));
    const peakAt = (trials: number): number => {
      const question = ["odds", WORKLOADS.W1.notation, "--trials", String(trials), "--workers", "2", "--json"];
      const { output } = runNode(["--import", pathToFileURL(probe).href, COMMAND, ...question]);
      const cut = output.lastIndexOf("\n");
      checkChance("W1", JSON.parse(output.slice(0, cut)).chances.success, trials);
      return Number(output.slice(cut)) / 1024;
    };
    return [peakAt(1e10), median([1e6, 1e6, 1e6].map(peakAt))];
  });
  const figures = { ours: `${figure(long)} MB`, beside: `${figure(short)} MB`, ratio: times(long / short) };
  return [{ measure: "W1: 1e10 trials, 1e6", ...figures, target: "within 10 %", met: long <= 1.1 * short }];
}
