// Pool questions as whole processes, beside Icepool where Python has it: `pip install icepool`.
import { execFileSync, spawnSync } from "node:child_process";
import { checkClose, median, milliseconds, type Row, times } from "../measure.ts";
import { COMMAND, runNode } from "../processes.ts";

const QUESTIONS: readonly (readonly [title: string, ours: string, icepool: string])[] = [
  ["Six best of twelve 3k6", "sum(rolls(12, 3k6)[1..6])", "(3 @ d6).highest(12, 6)"],
  ["Eighth best of 24 abilities", "rolls(24, 4k6kh3)[8]", "d6.highest(4, 3).pool(24)[-8]"],
  [
    "Best two of five mixed dice",
    "sum(pool(1k12, 1k10, 2k8, 1k6)[1..2])",
    "Pool([d12, d10, d8, d8, d6]).highest(2).sum()",
  ],
  [
    "Best five of twenty mixed dice",
    "sum(pool(4k12, 4k10, 4k8, 4k6, 4k4)[1..5])",
    "Pool([d12, d10, d8, d6, d4] * 4).highest(5).sum()",
  ],
  ["Successes among 30k10", "count(pool(30k10) >= 7) >= 15", "30 @ (d10 >= 7) >= 15"],
  [
    "Successes less ones, 30k10",
    "p = pool(30k10); count(p >= 7) - count(p == 1)",
    "30 @ d10.map(lambda x: (x >= 7) - (x == 1))",
  ],
  [
    "Two pairs and a triple, 10k10",
    "triples = 0; pairs = 0; more = 0; for face, n in pool(10k10) { triples = triples + (n == 3); pairs = pairs + (n == 2); more = more + (n > 3) }; triples == 1 and pairs == 2 and more == 0",
    "d10.pool(10).all_counts().map(lambda c: tuple(n for n in c if n > 1) == (3, 2, 2), star=False)",
  ],
  [
    "Largest set, 20k12",
    "most = 0; for face, n in pool(20k12) { most = max(most, n) }; most",
    "d12.pool(20).largest_count()",
  ],
  [
    "Longest straight, 20k20",
    "run = 0; most = 0; for face, n in pool(20k20) { run = if n > 0 then run + 1 else 0; most = max(most, run) }; most",
    "d20.pool(20).largest_straight()",
  ],
  [
    "Highest unmatched die, 11k6 each",
    "top = 0; for face, a, b in pool(11k6), pool(11k6) { if top == 0 and a > b { top = face } }; top",
    "(d6.pool(11) - d6.pool(11)).highest(1).sum()",
  ],
  [
    "Paired dice, 3k6 against 2k6",
    "count(pool(3k6) > pool(2k6))",
    "icepool.map(lambda a, b: sum(x > y for x, y in zip(a[::-1], b[::-1])), d6.pool(3).expand(), d6.pool(2).expand())",
  ],
  ["Middle 80 of 100k10", "sum(pool(100k10)[11..90])", "d10.pool(100)[10:-10].sum()"],
];

const PYTHON = process.env.PYTHON ?? "python3";
const IMPORTS = "import icepool; from icepool import d4, d6, d8, d10, d12, d20, Pool";
const RUNS = 5;

interface Timed {
  /** For a yes or no, its chance. */
  readonly mean: number;
  readonly elapsed: number;
}

function byKostka(notation: string): Timed {
  const { output, elapsed } = runNode([COMMAND, "odds", notation, "--json"]);
  const { method, mean, chances } = JSON.parse(output);
  if (method !== "exact") throw new Error(`${notation} was not worked out exactly.`);
  return { mean: chances.success ?? mean, elapsed };
}

function byIcepool(die: string): Timed {
  const started = performance.now();
  const output = execFileSync(PYTHON, ["-c", `${IMPORTS}; print(float((${die}).mean()))`], { encoding: "utf8" });
  return { mean: Number(output), elapsed: performance.now() - started };
}

function rowOf(measure: string, ours: number, theirs: number, lead: number): Row {
  const figures = { ours: milliseconds(ours), beside: milliseconds(theirs), ratio: times(theirs / ours) };
  return { measure, ...figures, target: times(lead), met: theirs > lead * ours };
}

export async function pools(): Promise<Row[]> {
  const hasIcepool = spawnSync(PYTHON, ["-c", IMPORTS]).status === 0;
  const medians = QUESTIONS.map(([title, notation, die]) => {
    const samples = Array.from({ length: RUNS }, () => [byKostka(notation), ...(hasIcepool ? [byIcepool(die)] : [])]);
    const [[ours, theirs]] = samples;
    if (theirs) checkClose(title, ours.mean, theirs.mean, 1e-9);
    return samples[0].map((_, side) => median(samples.map((sample) => sample[side].elapsed)));
  });
  const totalOf = (side: number): number => medians.reduce((sum, both) => sum + both[side], 0);
  const rows = medians.map(([ours, theirs], index): Row => {
    const [measure] = QUESTIONS[index];
    if (hasIcepool) return rowOf(measure, ours, theirs, 1);
    return { measure, ours: milliseconds(ours), target: "under 500 ms", met: ours < 500 };
  });
  const skipped = { measure: "All", ours: milliseconds(totalOf(0)), beside: "skipped: Icepool is not installed" };
  return [...rows, hasIcepool ? rowOf("All", totalOf(0), totalOf(1), 2) : skipped];
}
