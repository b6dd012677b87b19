import { describe, expect, test } from "vitest";
import { ask, roll } from "../src/index.ts";

const nested = (open: string, depth: number, close = ")") => `${open.repeat(depth)}1${close.repeat(depth)}`;
const counting = (rounds: number) => `n = 0; while n < ${rounds} { n = n + 1 }; n`;

describe("past a limit", () => {
  test.each([
    ["10,001 characters", `1${" ".repeat(10_000)}`, "length-limit", "10,000"],
    ["a long book form", `1k10 vs. 1${" ".repeat(10_000)}`, "length-limit", "10,000"],
    ["101 brackets", nested("(", 101), "nesting-limit", "100"],
    ["4,999 brackets", nested("(", 4999), "nesting-limit", "100"],
    ["nested calls", nested("abs(", 101), "nesting-limit", "100"],
    ["nested signs", nested("-", 5000, ""), "nesting-limit", "100"],
    ["nested blocks", `${"if 1 {".repeat(101)}${"}".repeat(101)}; 1`, "nesting-limit", "100"],
    ["10,001 dice", "10001k6", "dice-limit", "10,000"],
    ["a rolled count", "(10000 + 1k2)k6", "dice-limit", "10,000"],
    ["10,001 repeats", "repeat(10001, 1)", "dice-limit", "10,000"],
    ["too many sides", "1k1000001", "sides-limit", "1,000,000"],
    ["a large number", "1073741825", "value-limit", "2^30"],
    ["a large product", "65536 * 65536", "value-limit", "2^30"],
    ["a large sum of dice", "2000k1000000", "value-limit", "2^30"],
    ["no sides", "1k0", "no-sides", "side"],
    ["a negative count", "(-3)k6", "negative-count", "negative"],
    ["always exploding", "1k2r1!", "always-explodes", "explode"],
    ["always rerolling", "1k1r1", "always-rerolls", "reroll"],
    ["a loop with no end", "a = 1; while a > 0 { a = 1k6 }; a", "endless-loop", "cannot end"],
    ["a zero divisor", "1 / (1k1 - 1)", "division-by-zero", "zero"],
    ["nested repeats", "repeat(10000, repeat(10000, 1k6))", "trial-limit", "2,000,000"],
  ])("%s: exact, simulated and rolled", async (_, notation, code, words) => {
    const refusal = { code, message: expect.stringContaining(words) };
    await expect(ask(notation)).rejects.toMatchObject(refusal);
    await expect(ask(notation, { trials: 1000, workers: 1 })).rejects.toMatchObject(refusal);
    expect(() => roll(notation)).toThrow(expect.objectContaining(refusal));
  });

  test.each([
    ["x = 1; while x != 4 { x = 2 * 1k3 - 1 }; x", "endless-loop"],
    ["x = 0; while x < 3 { x = x + 1k3 - 2 }; x", "round-limit"],
    ["n = 0; while 1k1000000 > 1 { n = n + 1 }; n", "round-limit"],
    ["a = 0; s = 0; while a < 9999 { a = a + 1; b = 0; while b < 9999 { b = b + 1; s = s + 1k2 } }; s", "round-limit"],
  ])("%s is %s", (notation, code) => expect(ask(notation)).rejects.toMatchObject({ code, place: { notation } }));

  test.each([{ trials: 1e11 + 1 }, { trials: 0 }, { trials: 1.5 }, { seed: -1 }, { workers: 0 }])("%j", (options) =>
    expect(ask("1k6", options)).rejects.toMatchObject({ place: { path: Object.keys(options) } }),
  );
});

describe("at a limit", () => {
  test.each([
    ["a sum of 5,000 terms", new Array(5000).fill(1).join("+"), 5000],
    ["100 brackets", nested("(", 100), 1],
    ["10,000 dice", "10000k2", 15_000],
    ["1,000,000 sides", "(1k1000000 > 250000) * 4", 3],
    ["2^30", "32768 * 32768", 2 ** 30],
    ["a loop of 20,000 rounds", counting(20_000), 20_000],
    ["a wait with a long tail", "n = 1; while 2k6+ < 16 { n = n + 1 }; n", 576],
    ["a loop too long to roll", "n = 0; s = 0; while n < 700 { n = n + 1; s = s + (3000k2 > 0) }; s", 700],
  ])("%s is exact", async (_, notation, mean) => {
    expect(await ask(notation)).toMatchObject({ method: "exact", mean: expect.closeTo(mean, 6) });
  });
});

describe("too large to be exact", () => {
  test("is simulated, and says so", async () => {
    const { method, trials = 0, chances, intervals, warnings } = await ask("10000k1000kh9999 > 5005000");
    expect(method).toBe("simulated");
    expect(trials).toBeGreaterThanOrEqual(10_000);
    expect(Math.abs(chances.success - 0.5)).toBeLessThan((5 * 0.5) / Math.sqrt(trials));
    expect(intervals?.success[0]).toBeLessThan(chances.success);
    expect(warnings).toEqual([expect.stringContaining("too large")]);
  });

  test("says when values share bins", async () => {
    const script = Array.from({ length: 200 }, (_, n) => `output o${n} = ${n ? 0 : "1k1000000"}`).join("; ");
    const { warnings } = await ask(script, { trials: 10_000, workers: 1 });
    expect(warnings).toEqual([expect.stringContaining("too many different results")]);
  });
});

test("an aborted question is not worked on", async () => {
  await expect(ask("1k6", { signal: AbortSignal.abort(new Error("Stop")) })).rejects.toThrow("Stop");
});
