import { type Die, extremesOf, FATE_FACES, type Faces, OPEN_END, type Rethrow } from "../die.ts";

function printFaces([low, high]: Faces): string {
  if (low === -OPEN_END) return `<=${high}`;
  if (high === OPEN_END) return `>=${low}`;
  return low < 0 ? `=${low}` : String(low);
}

function printSides({ sides, faces }: Die): string {
  if (!faces) return String(sides);
  if (faces.join() === FATE_FACES.join()) return "F";
  const isRun = sides > 2 && faces.every((face, side) => face === faces[0] + side);
  return `{${isRun ? `${faces[0]}..${faces[sides - 1]}` : faces.join()}}`;
}

function printExplosion({ on, once }: Rethrow, die: Die): string {
  const [, top] = extremesOf(die);
  if (on.length === 1 && on[0][0] === top && on[0][1] === top) return once ? "xo" : "!";
  // `x5` would be read with a warning that it is no product.
  return on.map((faces) => (once ? "xo" : "x") + printFaces(faces).replace(/^\d/, "=$&")).join("");
}

/** One die with its suffixes, as in `k6r1!`. */
export function printDie(die: Die): string {
  const { reroll, explode, bounds = [-OPEN_END, OPEN_END], passes } = die;
  return [
    `k${printSides(die)}`,
    ...(reroll?.on.map((faces) => (reroll.once ? "ro" : "r") + printFaces(faces)) ?? []),
    explode ? printExplosion(explode, die) : "",
    ...bounds.map((bound, end) => (Math.abs(bound) < OPEN_END ? ["min", "max"][end] + bound : "")),
    passes ? `cs${printFaces(passes)}` : "",
  ].join("");
}
