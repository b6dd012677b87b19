import { execFileSync } from "node:child_process";
import { Worker } from "node:worker_threads";
import { type Program, parse } from "@kostka/dice";
import { describe, expect, test } from "vitest";
import { type SimulationOptions, Simulator } from "../src/index.ts";
import { toEndpoint } from "../src/threads/node-adapter.ts";
import { spawn } from "../src/threads/spawn.node.ts";
import type { Spawn, Thread } from "../src/threads/thread.ts";
import { runner } from "./helpers.ts";

const { program } = parse(
  "hp = 20; n = 0; while hp > 0 { n = n + 1; hp = hp - 2k6+ }; output n = n; output quick = n < 3",
);

/** One run on workers of its own, which end with it. */
function simulate(program: Program, options: SimulationOptions, spawn?: Spawn) {
  const simulator = new Simulator(spawn);
  return simulator.run(program, options).finally(() => simulator.close());
}

/** Real workers, with a note of which were started and which were ended. */
function watched() {
  const [started, ended]: Thread[][] = [[], []];
  const spawnWatched: Spawn = (onDeath) => {
    const thread = spawn(onDeath);
    started.push(thread);
    const terminate = () => {
      ended.push(thread);
      thread.terminate();
    };
    return { ...thread, terminate };
  };
  return { started, ended, spawnWatched };
}

describe("the worker pool", () => {
  test("gives the same counts on 1 worker, on 3, and with none", async () => {
    const [trials, seed] = [1_234_567, 42];
    const alone = runner.run(program, { trials, seed });
    for (const workers of [1, 3]) expect(await simulate(program, { trials, seed, workers })).toEqual(alone);
    expect(runner.run(program, { trials, seed: seed + 1 })).not.toEqual(alone);
  });

  test("chooses trials by counted work, so the choice repeats", async () => {
    const heavy = parse("repeat(10000, 1) + 1k6").program;
    const [first, second] = await Promise.all(
      [1, 2].map((workers) => simulate(heavy, { trials: "auto", seed: 1, workers })),
    );
    expect(first.trials).toBeGreaterThanOrEqual(10_000);
    expect(second).toEqual(first);
    expect(runner.run(heavy, { trials: "auto", seed: 1 })).toEqual(first);
  });

  test("reports progress, and ends every worker on abort", async () => {
    const { ended, spawnWatched } = watched();
    const controller = new AbortController();
    const reports: { done: number; counted: number; planned: number }[] = [];
    const run = simulate(
      program,
      {
        trials: 1e11,
        seed: 1,
        workers: 2,
        signal: controller.signal,
        onProgress({ trials, outputs }, planned) {
          const counted = [...outputs[0].counts.values()].reduce((sum, count) => sum + count);
          if (reports.push({ done: trials, counted, planned }) === 3) controller.abort(new Error("Stop"));
        },
      },
      spawnWatched,
    );
    await expect(run).rejects.toThrow("Stop");
    expect(ended).toHaveLength(2);
    expect(reports).toEqual(
      [0, 1, 2].map((index) => ({ ...reports[index], counted: reports[index].done, planned: 1e11 })),
    );
    expect(reports[2].done).toBeGreaterThan(reports[0].done);
  });

  test("starts nothing once aborted", async () => {
    const { started, spawnWatched } = watched();
    const signal = AbortSignal.abort(new Error("Stop"));
    await expect(simulate(program, { trials: 1e6, seed: 1, signal }, spawnWatched)).rejects.toThrow("Stop");
    expect(started).toEqual([]);
  });

  test("gives an error when a worker dies in mid-run", async () => {
    const { started, ended, spawnWatched } = watched();
    const options = { trials: 1e11, seed: 1, workers: 2, onProgress: () => started[1].terminate() };
    await expect(simulate(program, options, spawnWatched)).rejects.toMatchObject({ code: "worker-died" });
    expect(ended).toContain(started[0]);
  });

  test("gives an error when a worker fails to start", async () => {
    const broken: Spawn = (onDeath) => {
      const worker = new Worker("throw new Error('no start')", { eval: true });
      worker.on("error", ({ message }) => onDeath(message));
      return { endpoint: toEndpoint(worker), terminate: () => void worker.terminate() };
    };
    await expect(simulate(program, { trials: 1000, seed: 1 }, broken)).rejects.toThrow(/stopped.*no start/);
  });

  test("passes on a program's error with its place", async () => {
    const run = simulate(parse("1 + 6 / (1k6 - 1)").program, { trials: 1000, seed: 1 });
    await expect(run).rejects.toMatchObject({ code: "division-by-zero", place: { offset: 6 } });
  });
});

describe("a lasting simulator", () => {
  const withBonus = (value: number) => parse("1k10 + bonus", () => value).program;

  test("serves many runs at once with the same two workers", async () => {
    const { started, ended, spawnWatched } = watched();
    const simulator = new Simulator(spawnWatched);
    const programs = [program, ...Array.from({ length: 30 }, (_, bonus) => withBonus(bonus))];
    const run = { trials: 50_500, seed: 3, workers: 2 };
    const tallies = await Promise.all(programs.map((each) => simulator.run(each, run)));
    expect(tallies).toEqual(programs.map((each) => runner.run(each, run)));
    expect(Math.min(...tallies[30].outputs[0].counts.keys())).toBe(30);
    expect([started.length, ended.length]).toEqual([2, 0]);
    simulator.close();
    expect(ended).toHaveLength(2);
  });

  test("an abort, a fault or a dead worker fails one run and spares the others", async () => {
    const { started, spawnWatched } = watched();
    const simulator = new Simulator(spawnWatched);
    const run = { trials: 200_000, seed: 1, workers: 2 };
    const controller = new AbortController();
    const stopped = { ...run, trials: 1e11, signal: controller.signal, onProgress: () => controller.abort("Stop") };
    const results = await Promise.allSettled([
      simulator.run(program, stopped),
      simulator.run(parse("6 / (1k6 - 1)").program, run),
      simulator.run(program, run),
    ]);
    const expected = runner.run(program, run);
    expect(results).toMatchObject([{ reason: "Stop" }, { reason: { code: "division-by-zero" } }, { value: expected }]);
    const killing = { ...run, trials: 1e11, onProgress: () => started.map(({ terminate }) => terminate()) };
    await expect(simulator.run(program, killing)).rejects.toMatchObject({ code: "worker-died" });
    simulator.close();
    expect(await simulator.run(program, run)).toEqual(expected);
    simulator.close();
  });

  test("lets Node exit when idle, and not before", () => {
    const script = `
      import { parse } from "@kostka/dice";
      import { Simulator } from "./src/index.ts";
      const simulator = new Simulator();
      for (const seed of [1, 2]) console.log((await simulator.run(parse("1k6").program, { trials: 5000, seed })).kept);`;
    const flags = ["--import", "tsx", "--input-type=module", "--eval", script];
    const cwd = new URL("..", import.meta.url);
    expect(execFileSync(process.execPath, flags, { cwd, encoding: "utf8", timeout: 100_000 })).toBe("5000\n5000\n");
  });
});
