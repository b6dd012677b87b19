// `npm run bench`, or `npm run bench -- exact start` for some sections. Prints Markdown.
import { availableParallelism, cpus } from "node:os";
import { markdownTable, type Row } from "./measure.ts";
import { commandStart, duel, evenings, largeSheet } from "./sections/command.ts";
import { dashboard } from "./sections/dashboard.ts";
import { exactCold } from "./sections/exact.ts";
import { pools } from "./sections/pools.ts";
import { growth, memory, sweep, twoWorkers } from "./sections/scaling.ts";
import { inChromium, inNode } from "./sections/simulation.ts";

interface Section {
  readonly name: string;
  readonly title: string;
  readonly run: () => Promise<Row[]>;
}

const SECTIONS: readonly Section[] = [
  { name: "node", title: "Simulation on one thread, in Node", run: inNode },
  { name: "chromium", title: "Simulation on one thread, in a Chromium worker", run: inChromium },
  { name: "workers", title: "Two workers against one", run: twoWorkers },
  { name: "sweep", title: "A sweep against one long run", run: sweep },
  { name: "growth", title: "An evening with ten times the scenes, or the fighters", run: growth },
  { name: "memory", title: "Peak memory", run: memory },
  { name: "exact", title: "Exact answers, cold", run: exactCold },
  { name: "pools", title: "Dice pools, start to answer, beside Icepool", run: pools },
  { name: "duel", title: "An exact duel", run: duel },
  { name: "play", title: "A played evening", run: evenings },
  { name: "start", title: "The command, start to answer", run: commandStart },
  { name: "sheet", title: "A large odds sheet", run: largeSheet },
  { name: "dashboard", title: "The dashboard", run: dashboard },
];

const wanted = process.argv.slice(2);
const names = SECTIONS.map(({ name }) => name);
const unknown = wanted.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`There is no section "${unknown}". There are: ${names.join(", ")}.`);
  process.exit(2);
}

console.log(`${cpus()[0]?.model ?? process.arch}, ${availableParallelism()} cores, Node ${process.versions.node}`);
for (const { name, title, run } of SECTIONS) {
  if (wanted.length === 0 || wanted.includes(name)) console.log(`\n### ${title}\n\n${markdownTable(await run())}`);
}
