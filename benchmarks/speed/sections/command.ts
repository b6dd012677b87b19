// Wall time of the built command, from the start of its process to the exit.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkClose, median, milliseconds, type Row, times } from "../measure.ts";
import { COMMAND, inScratchFolder, runNode } from "../processes.ts";

const answerTo = (args: readonly string[]) => JSON.parse(runNode([COMMAND, ...args, "--json"]).output);

function timed(measure: string, args: readonly string[], seconds = 2): Row {
  const elapsed = median(Array.from({ length: 5 }, () => runNode([COMMAND, ...args]).elapsed));
  return { measure, ours: milliseconds(elapsed), target: `under ${seconds} s`, met: elapsed < 1000 * seconds };
}

export async function duel(): Promise<Row[]> {
  const [first, second] = ["hrun", "dobrava"].map((name) => join("examples", "characters", `${name}.yaml`));
  const args = ["drdplus", "duel", "--first", first, "--second", second];
  const { method, chances } = answerTo(args);
  if (method !== "exact") throw new Error("The duel was not worked out exactly.");
  checkClose("The simulated duel", answerTo([...args, "--trials", "1e6"]).chances.win, chances.win, 0.003);
  return [timed("Two DrD+ fighters of level 5", args)];
}

export async function evenings(): Promise<Row[]> {
  return Object.entries({ hlidka: "Hlídka", drdplus: "DrD+" }).flatMap(([game, name]) => {
    const args = ["play", join("examples", `${game}-evening.yaml`)];
    const { trials, chances } = answerTo(args);
    checkClose("The number of evenings", trials, 100_000, 0);
    checkClose("The endings together", chances.finished + chances.defeat + chances.ended, 1, 1e-9);
    const { levers } = answerTo([...args, "--levers"]);
    if (!(levers[0].interval[1] < 0)) throw new Error("No lever helps.");
    return [
      timed(`The ${name} evening, 100,000 times`, args, 1.5),
      timed(`Its ${levers.length} levers, 20,000 times each`, [...args, "--levers"], 10),
    ];
  });
}

export async function commandStart(): Promise<Row[]> {
  const checks = [
    ["hlidka", "check", "--attribute", "8", "--difficulty", "13"],
    ["odds", "1k10 + 8 > 13"],
  ];
  return checks.map((args) => {
    checkClose("The check", answerTo(args).chances.success, 0.5, 1e-12);
    const samples = Array.from({ length: 21 }, () => [runNode([COMMAND, ...args]), runNode(["-e", "0"])]);
    const [ours, bare] = [0, 1].map((side) => median(samples.map((sample) => sample[side].elapsed)));
    const figures = { ours: milliseconds(ours), beside: milliseconds(bare), ratio: times(ours / bare) };
    return {
      measure: `\`kostka ${args[0]}\`, \`node -e 0\``,
      ...figures,
      target: "under 3.5×",
      met: ours < 3.5 * bare,
    };
  });
}

/** Checks, opposed checks and traps in turn; two in three hurt on a failure. */
export function largeAdventure(characters: number, obstacles: number): string {
  const party = Array.from({ length: characters }, (_, n) => {
    const stats = `OBR: ${(n % 9) - 3}, ODO: ${(n % 7) - 2}, Akrobacie: ${n % 5}, Plížení: ${n % 8}`;
    return `  - { name: P${n}, hitPoints: ${6 + (n % 23)}, ${stats} }`;
  });
  const rows = Array.from({ length: obstacles }, (_, n) => {
    const kinds = [
      `check: Akrobacie (OBR) vs. ${4 + (n % 13)}, onFailure: { fall: ${2 + (n % 17)} }`,
      `check: Plížení (OBR) vs. Postřeh (INT), opponent: { INT: ${n % 4}, Postřeh: ${n % 7} }`,
      `check: "Past: (OBR) vs. X", x: ${3 + (n % 11)}, onFailure: { damage: ${1 + (n % 5)}k6 }`,
    ];
    return `  - { name: O${n}, ${kinds[n % 3]} }`;
  });
  return ["game: hlidka", "party:", ...party, "obstacles:", ...rows, ""].join("\n");
}

/** Extended, plain and opposed rolls in turn, each with damage. */
function largeDrdplusAdventure(characters: number, obstacles: number): string {
  const party = Array.from(
    { length: characters },
    (_, n) => `  - { name: P${n}, Obr: ${(n % 13) - 3}, Sms: ${n % 11}, Odl: ${n % 7}, Praxe: ${n % 4} }`,
  );
  const rows = Array.from({ length: obstacles }, (_, n) => {
    const checks = [
      `Sms + 3 * Praxe + 2k6+ ~ ${8 + (n % 9)} ~ ${20 + (n % 5)}`,
      `Obr + 2k6+ ~ ${5 + (n % 15)}`,
      `Obr + 2k6+ vs. ${n % 8} + 2k6+`,
    ];
    return `  - { name: O${n}, check: ${checks[n % 3]}, onFailure: { damage: ${1 + (n % 6)}k6 } }`;
  });
  return ["game: drdplus", "party:", ...party, "obstacles:", ...rows, ""].join("\n");
}

export async function largeSheet(): Promise<Row[]> {
  return inScratchFolder((folder) => {
    const file = join(folder, "adventure.yaml");
    writeFileSync(file, largeAdventure(200, 500));
    const { rows } = answerTo(["sheet", file]);
    checkClose("The number of obstacles", rows.length, 500, 0);
    // 1k10 - 3 > 4
    checkClose("The first chance", rows[0].chances.P0, 0.3, 1e-12);
    const drdplus = join(folder, "drdplus.yaml");
    writeFileSync(drdplus, largeDrdplusAdventure(200, 500));
    // 2k6+ - 3 >= 6
    checkClose("A DrD+ chance", answerTo(["sheet", drdplus]).rows[1].chances.P0, 10 / 36, 1e-12);
    return [
      timed("200 characters × 500 obstacles, as text", ["sheet", file]),
      timed("The same as JSON", ["sheet", file, "--json"]),
      timed("The same size in DrD+, as text", ["sheet", drdplus], 1),
      timed("The same size in DrD+, as JSON", ["sheet", drdplus, "--json"], 1),
    ];
  });
}
