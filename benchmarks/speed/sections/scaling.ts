import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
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
  const trials = 5e8;
  const samples: number[][] = [[], []];
  for (let seed = 1; seed <= 5; seed++) {
    for (const workers of [1, 2]) {
      const started = performance.now();
      const { chances } = await library.ask(WORKLOADS.W2.notation, { trials, seed, workers });
      samples[workers - 1].push(performance.now() - started);
      checkChance("W2", chances.success, trials);
    }
  }
  const [one, two] = samples.map(median);
  const figures = { ours: milliseconds(two), beside: milliseconds(one), ratio: times(one / two) };
  return [{ measure: "W2, 5e8 trials: two workers, one", ...figures, target: "1.7×", met: one / two >= 1.7 }];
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
