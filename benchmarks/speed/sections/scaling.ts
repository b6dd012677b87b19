import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Runner } from "@kostka/simulator";
import type { ask, play } from "@kostka/workbench/library";
import { checkClose, figure, median, milliseconds, type Row, times } from "../measure.ts";
import { bundle, COMMAND, inScratchFolder, ROOT, runNode } from "../processes.ts";
import { eveningProgram } from "../programs.ts";
import { fightOf, VARIED_HERO, WORKLOADS, type WorkloadName } from "../workloads.ts";

function checkChance(workload: WorkloadName, found: number, trials: number): void {
  const { mean, sd } = WORKLOADS[workload];
  checkClose(workload, found, mean, (6 * sd) / Math.sqrt(trials));
}

const builtLibrary = (): Promise<{ ask: typeof ask; play: typeof play }> =>
  import(pathToFileURL(join(ROOT, "dist", "index.js")).href);

/** Wall time through the built library, the workers' start included. */
export async function twoWorkers(): Promise<Row[]> {
  const library = await builtLibrary();
  const rows: Row[] = [];
  for (const [workload, trials] of [
    ["W2", 5e8],
    ["W6", 2e6],
  ] as const) {
    const samples: number[][] = [[], []];
    for (let seed = 1; seed <= 5; seed++) {
      for (const workers of [1, 2]) {
        const started = performance.now();
        const options = { trials, seed, workers };
        const chance =
          workload === "W6"
            ? (await library.play(WORKLOADS.W6.adventure, options)).chances.death
            : (await library.ask(WORKLOADS[workload].notation, options)).chances.success;
        samples[workers - 1].push(performance.now() - started);
        checkChance(workload, chance, trials);
      }
    }
    const [one, two] = samples.map(median);
    const figures = { ours: milliseconds(two), beside: milliseconds(one), ratio: times(one / two) };
    const measure = `${workload}, ${figure(trials)} trials: two workers, one`;
    rows.push({ measure, ...figures, target: "1.7×", met: one / two >= 1.7 });
  }
  return rows;
}

/** W6 with each of 100 values of one hero's hit points, through the built library, on one worker. */
export async function sweep(): Promise<Row[]> {
  const library = await builtLibrary();
  const { adventure } = WORKLOADS.W6;
  const [values, trials] = [100, 10_000];
  const vary = `${VARIED_HERO}.hitPoints=1..${values}`;
  const samples: number[][] = [[], []];
  for (let seed = 1; seed <= 3; seed++) {
    const started = performance.now();
    const { chances } = await library.play(adventure, { trials: values * trials, seed, workers: 1 });
    const between = performance.now();
    const { runs } = await library.play(adventure, { vary, trials, seed, workers: 1 });
    samples[0].push(between - started);
    samples[1].push(performance.now() - between);
    const deaths = runs.map((run) => run.chances.death);
    checkChance("W6", chances.death, values * trials);
    checkChance("W6", deaths[23], trials);
    if (!(deaths[0] > 2 * deaths[values - 1])) throw new Error("The sweep's name does not reach the fight.");
  }
  const [single, swept] = samples.map(median);
  const figures = { ours: milliseconds(swept), beside: milliseconds(single), ratio: times(swept / single) };
  const measure = "W6: 100 values at 10,000 trials, one at 1,000,000";
  return [{ measure, ...figures, target: "at most 1.25×", met: swept <= 1.25 * single }];
}

/** A fight that the party always survives and then sleeps off, so that every evening reaches its last scene. */
function fightsInRow(fights: number): object {
  const { party, scenes, ...header } = fightOf();
  const sturdy = party.map((hero) => ({ ...hero, hitPoints: 200 }));
  const day = [...scenes, { name: "Nocleh", rest: 200 }];
  return { ...header, party: sturdy, scenes: new Array(fights).fill(day).flat() };
}

/** Processor time for an evening on one thread, once its code is optimised. */
export async function growth(): Promise<Row[]> {
  const runner = new Runner();
  const cases = [
    { measure: "100 fights and rests, 10", large: fightsInRow(100), small: fightsInRow(10), trials: 1000, most: 12 },
    { measure: "A fight of 100, of 10", large: fightOf({ crowd: 10 }), small: fightOf(), trials: 10_000, most: 100 },
  ];
  return cases.map(({ measure, large, small, trials, most }) => {
    const programs = [large, small].map((adventure) => eveningProgram(adventure).program);
    const samples: number[][] = [[], []];
    for (let seed = 0; seed <= 7; seed++) {
      programs.forEach((program, index) => {
        const before = process.cpuUsage();
        runner.run(program, { trials, seed });
        const { user, system } = process.cpuUsage(before);
        if (seed > 0) samples[index].push((user + system) / trials);
      });
    }
    const [more, fewer] = samples.map(median);
    const figures = { ours: `${figure(more)} µs`, beside: `${figure(fewer)} µs`, ratio: times(more / fewer) };
    return { measure, ...figures, target: `at most ${times(most)}`, met: more <= most * fewer };
  });
}

export async function memory(): Promise<Row[]> {
  return inScratchFolder((folder) => {
    const [probe, adventure] = [join(folder, "probe.mjs"), join(folder, "w6.json")];
    writeFileSync(probe, bundle("peak-memory.ts", "node"));
    writeFileSync(adventure, JSON.stringify(WORKLOADS.W6.adventure));
    const cases = [
      { workload: "W1", command: ["odds", WORKLOADS.W1.notation], chance: "success", many: 1e10, few: 1e6 },
      { workload: "W6", command: ["play", adventure], chance: "death", many: 1e7, few: 1e6 },
    ] as const;
    return cases.map(({ workload, command, chance, many, few }) => {
      const peakAt = (trials: number): number => {
        const question = [...command, "--trials", String(trials), "--workers", "2", "--json"];
        const { output } = runNode(["--import", pathToFileURL(probe).href, COMMAND, ...question]);
        const cut = output.lastIndexOf("\n");
        checkChance(workload, JSON.parse(output.slice(0, cut)).chances[chance], trials);
        return Number(output.slice(cut)) / 1024;
      };
      const [long, short] = [peakAt(many), median([few, few, few].map(peakAt))];
      const figures = { ours: `${figure(long)} MB`, beside: `${figure(short)} MB`, ratio: times(long / short) };
      const measure = `${workload}: ${figure(many)} trials, ${figure(few)}`;
      return { measure, ...figures, target: "within 10 %", met: long <= 1.1 * short };
    });
  });
}
