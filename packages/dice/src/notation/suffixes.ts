// Reads a die's faces and suffixes, in our spellings and in those of other tools.
import { formatNumber, type Text, text } from "@kostka/base";
import {
  callsFor,
  type Die,
  extremesOf,
  FATE_FACES,
  type Faces,
  finalFaces,
  type Keep,
  OPEN_END,
  tellingFaces,
} from "../die.ts";
import { faults } from "../faults.ts";
import { LIMITS } from "../limits.ts";
import { printDie } from "./print-die.ts";
import { syntaxError } from "./syntax-error.ts";

const RUN = String.raw`\s*[-+]?\d+(?:\s*\.\.\s*[-+]?\d+)?\s*`;
const TEST = String.raw`(?:(?:[<>]=?|[=≥≤])-?\d+|\d+)`;

const SIDES = String.raw`\d+|%|f|\{${RUN}(?:,${RUN})*\}`;
/** A comparison after `!` is not the explosion's own: `3k6!>5` asks whether the sum exceeds 5. */
const SUFFIX = String.raw`!!?\d*|xo?${TEST}?|(?:ro|rr?|cs)${TEST}|m(?:in|ax)-?\d+|[kd][hl]\d*`;
/** A dice term after its count, as a pattern for either case. Its groups are the letter, the sides and the suffixes. */
export const DIE_PATTERN = `([kd])(${SIDES})((?:${SUFFIX})*)`;
const PARTS = new RegExp(`(?=(!!?|xo?|ro|rr?|cs|min|max|[kd][hl]))(?:${SUFFIX})`, "g");

export interface Suffixed {
  readonly die: Die;
  readonly keeps?: readonly Keep[];
  /** Only the dice that are kept, or their exploded totals, are tested for these faces. */
  readonly passesLast?: Faces;
  readonly warnings: readonly Text[];
}

function checkFace(face: number, at: number): number {
  if (Math.abs(face) <= LIMITS.sides) return face + 0;
  const [en, cs] = [formatNumber(LIMITS.sides, "en"), formatNumber(LIMITS.sides, "cs")];
  throw syntaxError("sides-limit", at, `The limit for a face is ±${en}.`, `Číslo na stěně smí být nejvýše ±${cs}.`);
}

function listedFaces(written: string, at: number): number[] {
  const faces: number[] = [];
  for (const run of written.slice(1, -1).split(",")) {
    const [from, to = from] = run.split("..").map((end) => checkFace(Number(end), at));
    if (faces.length + Math.abs(to - from) >= LIMITS.entries) {
      const [en, cs] = [formatNumber(LIMITS.entries, "en"), formatNumber(LIMITS.entries, "cs")];
      throw syntaxError(
        "sides-limit",
        at,
        `The limit is ${en} faces in braces.`,
        `Ve složených závorkách smí být nejvýše ${cs} stěn.`,
      );
    }
    for (let step = 0; step <= Math.abs(to - from); step++) faces.push(from + step * Math.sign(to - from));
  }
  return faces;
}

function bareDie(written: string, at: number): Die {
  if (written === "f" || written.startsWith("{")) {
    const faces = written === "f" ? FATE_FACES : listedFaces(written, at);
    return { sides: faces.length, faces };
  }
  const sides = written === "%" ? 100 : Number(written);
  if (sides < 1)
    throw syntaxError("no-sides", at, "A die needs at least one side.", "Kostka musí mít aspoň jednu stěnu.");
  if (sides > LIMITS.sides) throw faults.sidesLimit(at);
  return { sides };
}

function facesOf(test: string, at: number): Faces {
  const [, sign, digits] = /^([^-\d]*)(.*)$/.exec(test) ?? [];
  const face = checkFace(Number(digits), at);
  const margin = sign === "<" || sign === ">" ? 1 : 0;
  if (/[<≤]/.test(sign)) return [-OPEN_END, face - margin];
  return /[>≥]/.test(sign) ? [face + margin, OPEN_END] : [face, face];
}

function oneTooMany(suffix: string, at: number): Error {
  return syntaxError(
    "repeated-suffix",
    at,
    `"${suffix}" is one too many: dice take one kind of reroll, one kind of explosion, and one each of min, max and cs.`,
    `„${suffix}“ je navíc: kostky mohou mít jeden druh přehazování, jeden druh exploze a po jednom min, max a cs.`,
  );
}

function noSuchFace(die: Die, test: string, isReroll: boolean, at: number): Error {
  const name = printDie({ sides: die.sides, faces: die.faces });
  const [en, cs] = isReroll
    ? ["to reroll.", "které by se dalo přehodit."]
    : ["to explode on. To multiply, write *.", "na kterém by mohla explodovat. Násobí se znakem *."];
  return syntaxError("no-such-face", at, `A ${name} has no face ${test} ${en}`, `Na ${name} není číslo ${test}, ${cs}`);
}

function checkEnds(die: Die, at: number): void {
  const faces = finalFaces(die);
  if (faces.length === 0) {
    throw syntaxError(
      "always-rerolls",
      at,
      "This die would reroll for ever: every face of it is one to reroll.",
      "Tato kostka by se přehazovala donekonečna: přehazuje se každé číslo, které na ní je.",
    );
  }
  if (!die.explode?.once && faces.every((face) => callsFor(die.explode, face))) {
    throw syntaxError(
      "always-explodes",
      at,
      "This die would explode for ever: it always shows a face that explodes.",
      "Tato kostka by explodovala donekonečna: vždy na ní padne číslo, na kterém exploduje.",
    );
  }
  if (die.bounds && die.bounds[0] > die.bounds[1])
    throw syntaxError(
      "crossed-bounds",
      at,
      "The min of this die is above its max.",
      "Dolní mez (min) této kostky je větší než horní (max).",
    );
}

const WARNINGS = {
  strict: (suffix: string): Text => {
    const loose = suffix.replace(/[<>]/, "$&=");
    return text(
      `"${suffix}" is strict: it leaves that face alone. Roll20 rerolls it too; for that write "${loose}".`,
      `„${suffix}“ je ostrá nerovnost: uvedené číslo se nepřehazuje. Má-li se přehazovat jako v Roll20, napište „${loose}“.`,
    );
  },
  product: (face: string): Text =>
    text(
      `"x${face}" was read as exploding on ${face}. To multiply, write "* ${face}".`,
      `„x${face}“ se čte jako exploze na čísle ${face}. Pro násobení napište „* ${face}“.`,
    ),
  totals: text(
    "An exploding die is kept or dropped whole, with its total, as with Roll20's !!. Roll20's ! and Foundry's x take each throw by itself.",
    "Explodující kostka se ponechává nebo odkládá vcelku, i s dalšími hody, jako při !! v Roll20. Při ! v Roll20 a x ve Foundry se bere každý hod zvlášť.",
  ),
};

/** Takes lower-case text. A die that is written with the Czech `k` is hardly another tool's. */
export function readSuffixed(sides: string, suffixes: string, isCzech: boolean, at: number): Suffixed {
  let die = bareDie(sides, at);
  const [keeps, warnings]: [Keep[], Text[]] = [[], []];
  for (const [suffix, mode] of suffixes.matchAll(PARTS)) {
    const test = suffix.slice(mode.length);
    if (/^[kd]/.test(mode)) keeps.push({ mode: mode as Keep["mode"], count: test === "" ? 1 : Number(test) });
    else if (mode === "cs") {
      if (die.passes) throw oneTooMany(suffix, at);
      die = { ...die, passes: facesOf(test, at) };
    } else if (mode === "min" || mode === "max") {
      const [{ bounds = [-OPEN_END, OPEN_END] }, bound] = [die, checkFace(Number(test), at)];
      if (Math.abs(bounds[mode === "min" ? 0 : 1]) < OPEN_END) throw oneTooMany(suffix, at);
      die = { ...die, bounds: mode === "min" ? [bound, bounds[1]] : [bounds[0], bound] };
    } else {
      const key = mode.startsWith("r") ? "reroll" : "explode";
      const [faces, once] = [facesOf(test || String(extremesOf(die)[1]), at), mode.endsWith("o")];
      const { on = [], once: wasOnce = once } = die[key] ?? {};
      if (wasOnce !== once || on.some((other) => other.join() === faces.join())) throw oneTooMany(suffix, at);
      die = { ...die, [key]: { on: [...on, faces], once } };
      if (!tellingFaces(die).some((face) => callsFor({ on: [faces], once }, face)))
        throw noSuchFace(die, test, key === "reroll", at);
      if (/^ro?[<>]-?\d/.test(suffix)) warnings.push(WARNINGS.strict(suffix));
      if (isCzech && /^x\d/.test(suffix)) warnings.push(WARNINGS.product(test));
    }
  }
  checkEnds(die, at);
  const isCompound = suffixes.includes("!!");
  if (die.explode && keeps.length > 0 && !isCzech && !isCompound) warnings.push(WARNINGS.totals);
  const { passes, ...uncounted } = die;
  const counting = passes && (keeps.length > 0 || isCompound) ? { die: uncounted, passesLast: passes } : { die };
  return { ...counting, ...(keeps.length > 0 && { keeps }), warnings };
}
