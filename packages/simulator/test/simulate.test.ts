import { Worker } from "node:worker_threads";
import { parse } from "@kostka/dice";
import { describe, expect, test } from "vitest";
import { simulate } from "../src/index.ts";
import { createRunner } from "../src/runner.ts";
import { toEndpoint } from "../src/threads/node-adapter.ts";
import { spawn } from "../src/threads/spawn.node.ts";
import type { Spawn, Thread } from "../src/threads/thread.ts";

const { program } = parse(
  "hp = 20; n = 0; while hp > 0 { n = n + 1; hp = hp - 2k6+ }; output n = n; output quick = n < 3",
);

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

describe("the worker pool", { timeout: 120_000 }, () => {
  test("gives the same counts on 1 worker, on 3, and with none", async () => {
    const [trials, seed] = [1_234_567, 42];
    const alone = createRunner(program)(seed, 0, trials);
    for (const workers of [1, 3]) expect(await simulate(program, { trials, seed, workers })).toEqual(alone);
    expect(createRunner(program)(seed + 1, 0, trials)).not.toEqual(alone);
  });

  test("chooses trials by counted work, so the choice repeats", async () => {
    const heavy = parse("repeat(10000, 1) + 1k6").program;
    const [first, second] = await Promise.all(
      [1, 2].map((workers) => simulate(heavy, { trials: "auto", seed: 1, workers })),
    );
    expect(first.trials).toBeGreaterThanOrEqual(10_000);
    expect(second).toEqual(first);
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
