import { type Program, parse, type Statement } from "@kostka/dice";
import { afterAll, describe, expect, test } from "vitest";
import { Simulator } from "../src/index.ts";
import { shiftInterval } from "../src/wilson.ts";
import { misfit, runner, tolerance } from "./helpers.ts";

/** The notation has no `scene`, so an assignment to that name stands for one. */
function withScenes(script: string, parameter = 0): Program {
  const { program } = parse(script, () => parameter);
  const statements = program.statements.map(
    (it): Statement => (it.kind === "assign" && it.name === "scene" ? { kind: "scene", at: 0, number: it.value } : it),
  );
  return { ...program, statements };
}

const run = { trials: 30_500, seed: 7 };
const lastOutput = (script: string, seed = run.seed) => runner.run(withScenes(script), { ...run, seed }).outputs.at(-1);

describe("a scene's dice", () => {
  const second = "scene = 2; 1k1000 + 2k6+";

  test("do not depend on what came before", () => {
    const alone = lastOutput(second);
    expect(lastOutput(`x = 3k6!; scene = 1; while 1k6 > 1 { x = 1k4 }; ${second}`)).toEqual(alone);
    const outputs = Array.from({ length: 300 }, (_, index) => `output o${index} = 1k6;`);
    expect(lastOutput(`${outputs.join("")} ${second}`)).toEqual(alone);
    expect(lastOutput(second, 8)).not.toEqual(alone);
  });

  test("start again when the scene does", () => {
    expect(lastOutput("scene = 4; a = 1k1000; scene = 4; a - 1k1000")?.counts).toEqual(new Map([[0, run.trials]]));
  });

  test.each(["", "scene = -1;", "scene = 0;", "scene = 2;"])("are independent of those after '%s'", (first) => {
    const trials = 1_000_000;
    const { counts } = runner.run(withScenes(`${first} a = 1k10; scene = 1; 10 * a + 1k10`), { trials, seed: 1 })
      .outputs[0];
    const even = Array.from({ length: 100 }, (_, index): [number, number] => [11 + index, 0.01]);
    expect(misfit(counts, even, trials)).toBeLessThan(5);
  });
});

describe("workers", () => {
  const simulator = new Simulator();
  afterAll(() => simulator.close());

  test("give the same counts in any number", async () => {
    const program = withScenes("p = [1k6, 2k6+]; given p[1] > 1; scene = 1; output x = sum(p) + 1k6! given p[2] > 6");
    const long = { trials: 345_678, seed: 2 };
    const alone = runner.run(program, long);
    for (const workers of [1, 3]) expect(await simulator.run(program, { ...long, workers })).toEqual(alone);
  });

  test("pair variants with their base trial by trial", async () => {
    const end = "scene = 2; output won = 1k20 + bonus > 10";
    const base = withScenes(`scene = 1; x = 1k6; ${end}`);
    const bonuses = [-4, -3, -2, -1, 0, 1, 2, 3, 4];
    const variants = bonuses.map((bonus) => withScenes(`scene = 1; output other = 5k6!; ${end}`, bonus));
    const options = { trials: 250_500, seed: 5, output: "won" };
    const progress: number[] = [];
    const onProgress = (done: number, planned: number) => progress.push(done / planned);
    const result = await simulator.compare(base, variants, { ...options, workers: 2, onProgress });

    expect(result.base).toEqual(runner.run(base, options));
    expect(result.variants[0].outputs).toEqual(runner.run(variants[0], options).outputs);
    result.variants.forEach(({ pairs, outputs }, index) => {
      const shift = (outputs[1].counts.get(1) ?? 0) - (result.base.outputs[0].counts.get(1) ?? 0);
      // With the same die, a bonus can only win trials and a penalty only lose them.
      expect(pairs).toEqual({ trials: options.trials, gained: Math.max(0, shift), lost: Math.max(0, -shift) });
      const chance = bonuses[index] / 20;
      expect(Math.abs(shift - chance * pairs.trials)).toBeLessThan(tolerance(Math.abs(chance), pairs.trials));
    });
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBeLessThanOrEqual(1);
    expect(await simulator.compare(base, variants, { ...options, workers: 1 })).toEqual(result);
  });

  test("pair only the trials in which both programs have the output", async () => {
    const [base, variant] = ["given a > 2; output won = a > 4", "output won = a > 3 given a < 6"].map(
      (end) => parse(`a = 1k6; ${end}`).program,
    );
    const trials = 60_000;
    const [{ pairs }] = (await simulator.compare(base, [variant], { trials, seed: 1, output: "won" })).variants;
    expect(Math.abs(pairs.trials - trials / 2)).toBeLessThan(tolerance(1 / 2, trials));
    expect(Math.abs(pairs.gained - trials / 6)).toBeLessThan(tolerance(1 / 6, trials));
    expect(pairs.lost).toBe(0);
  });
});

test("the interval of a shift covers it about 95 times in 100", () => {
  const [runs, trials] = [2000, 2000];
  const { program } = parse("x = 1k20; (x <= 3) - (x == 20)");
  const covered = Array.from({ length: runs }, (_, seed) => runner.run(program, { trials, seed }).outputs[0].counts)
    .map((counts) => shiftInterval({ trials, gained: counts.get(1) ?? 0, lost: counts.get(-1) ?? 0 }))
    .filter(([low, high]) => low <= 0.1 && 0.1 <= high);
  expect(Math.abs(covered.length / runs - 0.95)).toBeLessThan(5 * Math.sqrt((0.95 * 0.05) / runs));
});
