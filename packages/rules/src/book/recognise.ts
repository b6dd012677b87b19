import {
  checkLength,
  type Expression,
  isRandom,
  KostkaError,
  nodesOf,
  parseExpression,
  plainSigns,
  printExpression,
  type Text,
  text,
  within,
} from "@kostka/dice";
import { MOST_THRESHOLDS } from "../check.ts";
import type { Game } from "../games.ts";
import { type StatName, statName } from "./stats.ts";

/** `Akrobacie/Atletika (OBR/SIL)`, or a formula such as `Obr + 2k6+`. */
export type BookSide =
  | {
      readonly kind: "named";
      readonly skills: readonly StatName[];
      readonly attributes: readonly StatName[];
      /** A number added after the bracket. */
      readonly bonus: number;
    }
  | { readonly kind: "formula"; readonly expression: Expression };

/** A check as a book prints it, before anyone's numbers are put in. */
export interface BookForm {
  readonly game: Game;
  readonly left: BookSide;
  /** One difficulty or opponent, or several thresholds. */
  readonly right: readonly BookSide[];
  /** What the DrD+ form calls the results: failure first, then one for each threshold. */
  readonly labels: readonly (string | undefined)[];
  readonly warnings: readonly Text[];
}

const VERSUS = /(?<![\p{L}\p{M}_])[vV][sS](?![\p{L}\p{M}_])\.?|(?<=\) +)(?:proti|versus) /u;
const NAMED_SIDE = /^([\p{L}\p{M}\p{N} /'’.,_-]*)\(([\p{L}\p{M} /,]+)\)(?: *([+-]) *(\d{1,6}))?$/u;
const ALTERNATIVES = /[/,]| (?:nebo|či|or) /iu;
/** `Past 2:` and the like; the book's own two headings need no colon. */
const HEADING = /^[\p{L}\p{M}\p{N} ]*:|^ *(?:past|ov[eě]\p{M}?[rř]\p{M}?en[ií]\p{M}?)(?: *(?=\()| +- )/iu;
const KEYWORD = /^(if|then|else|and|or|not)$/i;
const PRINTED_DICE: Readonly<Record<Game, string>> = { hlidka: "1k10", drdplus: "2k6+" };

export function isGameDie(node: Expression, game: Game): boolean {
  return (node.kind === "dice" || node.kind === "openRoll") && printExpression(node) === PRINTED_DICE[game];
}

function fail(code: string, offset: number, en: string, cs: string): KostkaError {
  return new KostkaError(code, text(en, cs), { offset });
}

/** A stretch of the line. Reading it behind blanks keeps every error's offset true to the whole line. */
interface Part {
  readonly from: number;
  readonly text: string;
}

const blank = (stretch: string): string => " ".repeat(stretch.length);

/** Blanks what comes along when a check is pasted from a page: a bullet, quotes, a full stop, a break after the heading. */
function withoutTrimmings(line: string): string {
  const start = line.search(/[^\s•▪"]/);
  const end = line.split("").findLastIndex((character) => !/[\s.,;"]/.test(character)) + 1;
  if (start < 0 || end <= start) return line;
  return line
    .slice(start, end)
    .replace(/: *\n/, (ending) => ":".padEnd(ending.length))
    .padStart(end);
}

/** Reads a book form; gives undefined for anything else. An adventure passes its game, which then decides. */
export function recognise(notation: string, game?: Game): BookForm | undefined {
  return within({ notation }, () => {
    checkLength(notation);
    const line = withoutTrimmings(plainSigns(notation).replace(/#.*/g, blank));
    if (/[\n{=]/.test(line.trim())) return undefined;
    const flat = line.replaceAll("\n", " ");
    if (flat.includes("~")) return readThresholds(flat, game);
    const versus = VERSUS.exec(flat);
    return versus && !flat.includes(";") ? readVersus(flat, versus, game) : undefined;
  });
}

function readFormula({ from, text: formula }: Part, warnings: Text[]): Expression {
  // A skill may be several words.
  const joined = formula.replace(
    /(?<![\p{L}\p{M}\p{N}_])\p{L}[\p{L}\p{M}]*(?: +\p{L}[\p{L}\p{M}]*(?![\p{L}\p{M}\p{N}]))+/gu,
    (words) => (words.split(/ +/).some((word) => KEYWORD.test(word)) ? words : words.replaceAll(" ", "_")),
  );
  try {
    const parsed = parseExpression(" ".repeat(from) + joined.trimEnd());
    warnings.push(...parsed.warnings);
    return parsed.expression;
  } catch (error) {
    throw error instanceof KostkaError
      ? new KostkaError(error.code, error.text, { offset: error.place.offset })
      : error;
  }
}

function readSide(part: Part, game: Game, warnings: Text[]): BookSide {
  const named = NAMED_SIDE.exec(part.text.trim());
  if (!named || /^(abs|\d.*|.*-) *$/i.test(named[1]))
    return { kind: "formula", expression: readFormula(part, warnings) };
  const [skills, attributes] = [named[1], named[2]].map((list) =>
    list.split(ALTERNATIVES).flatMap((name) => (name.trim() === "" ? [] : [name.normalize("NFC")])),
  );
  if (attributes.length === 0) return { kind: "formula", expression: readFormula(part, warnings) };
  return {
    kind: "named",
    skills: skills.map((name) => statName(game, name)),
    attributes: attributes.map((name) => ({ ...statName(game, name), isAttribute: true })),
    bonus: named[3] ? Number(named[3] + named[4]) : 0,
  };
}

/** Skips a heading such as `Ověření:` or `Past:`. */
function afterHeading(line: string): Part {
  const from = HEADING.exec(line)?.[0].length ?? 0;
  return { from, text: line.slice(from) };
}

function checkHasDice(left: BookSide, game: Game, offset: number): void {
  if (left.kind === "named" || isRandom(left.expression)) return;
  const example = game === "hlidka" ? "Akrobacie (OBR) vs. 8" : "Obr + 2k6+ ~ 12";
  throw fail(
    "no-dice",
    offset,
    `Nothing is rolled here. A check looks like ${example}.`,
    `Tady se ničím nehází. Hod vypadá třeba takto: ${example}.`,
  );
}

const BRACKETS = text(
  "Put the attribute in brackets: Akrobacie (OBR) vs. 8, or just (OBR) vs. 8. Without them, ",
  "Atribut patří do závorky: Akrobacie (OBR) vs. 8, nebo jen (OBR) vs. 8. Bez závorky ",
);

function readVersus(line: string, versus: RegExpExecArray, adventureGame: Game | undefined): BookForm {
  const warnings: Text[] = [];
  const leftPart = afterHeading(line.slice(0, versus.index));
  const from = versus.index + versus[0].length;
  const left = readSide(leftPart, adventureGame ?? "hlidka", warnings);
  const games = (["hlidka", "drdplus"] as const).filter((game) =>
    left.kind === "named" ? game === "hlidka" : nodesOf(left.expression).some((node) => isGameDie(node, game)),
  );
  if (adventureGame === undefined && games.length !== 1) {
    const example = left.kind === "formula" && !isRandom(left.expression) ? BRACKETS : text("", "");
    throw fail(
      "which-game",
      versus.index,
      `${example.en}"vs." needs exactly one of 1k10 (Hlídka) and 2k6+ (DrD+) on its left. Otherwise write > to exceed, or >= to reach.`,
      `${example.cs}„vs.“ potřebuje vlevo právě jedno z 1k10 (Hlídka) a 2k6+ (DrD+). Jinak napište > (přehodit) nebo >= (dosáhnout).`,
    );
  }
  const game = adventureGame ?? games[0];
  checkHasDice(left, game, leftPart.from);
  if (left.kind === "formula" && !games.includes(game)) warnings.push(literalDice(left.expression, game));
  const right = readSide({ from, text: line.slice(from) }, game, warnings);
  warnings.push(...doubtsAboutDifficulty(line.slice(from).trim(), game));
  return { game, left, right: [right], labels: [], warnings };
}

/** Difficulties that are valid formulas, but were probably meant as something else. */
function doubtsAboutDifficulty(written: string, game: Game): Text[] {
  if (/^\d+(-| *\/ *)\d+$/.test(written)) {
    return [
      text(
        `The difficulty "${written}" was read as arithmetic. If it is a choice or a range, give one number.`,
        `Obtížnost „${written}“ se čte jako výpočet. Jde-li o výběr nebo rozmezí, zadejte jedno číslo.`,
      ),
    ];
  }
  if (game !== "hlidka" || !statName(game, written).isAttribute) return [];
  return [
    text(
      `${written} was read as a fixed difficulty. If the opponent rolls too, write (${written}).`,
      `${written} se čte jako pevná obtížnost. Hází-li i protivník, napište (${written}).`,
    ),
  ];
}

function literalDice(expression: Expression, game: Game): Text {
  const [formula, die] = [printExpression(expression), PRINTED_DICE[game]];
  return text(
    `"${formula}" does not hold the game's ${die}. Its dice are rolled as written, whatever the ruleset says.`,
    `„${formula}“ neobsahuje herní hod ${die}. Hází se přesně tak, jak je napsáno, bez ohledu na nastavení pravidel.`,
  );
}

/** `Sms + 2k6+: nic ~ 10 ~ stopy ~ 13 ~ počet`, where the colon and any label may be left out. */
function readThresholds(line: string, game: Game | undefined): BookForm {
  if (game === "hlidka") {
    throw fail(
      "other-game",
      line.indexOf("~"),
      '"~" is the DrD+ form. In Hlídka write Akrobacie (OBR) vs. 8.',
      "„~“ je zápis z DrD+. V Hlídce napište Akrobacie (OBR) vs. 8.",
    );
  }
  const warnings: Text[] = [];
  const [head, ...segments] = [...line.matchAll(/(?<=^|~)[^~]*/g)].map((match) => ({
    from: match.index,
    text: match[0],
  }));
  const start = /[kd]\d/i.test(head.text.split(":")[0]) ? head : afterHeading(head.text);
  const boundary = /:|(?<=2[kd]6[+⁺]) +(?=\p{L}[^:]*$)/iu.exec(start.text);
  const left = readSide({ ...start, text: start.text.slice(0, boundary?.index) }, "drdplus", warnings);
  checkHasDice(left, "drdplus", start.from);
  if (left.kind === "formula" && !nodesOf(left.expression).some((node) => isGameDie(node, "drdplus"))) {
    warnings.push(literalDice(left.expression, "drdplus"));
  }

  const labelOf = (words: string): string | undefined => words.trim().normalize("NFC") || undefined;
  const labels = [boundary ? labelOf(start.text.slice(boundary.index + 1)) : undefined];
  if (
    labels[0] &&
    boundary?.[0] !== ":" &&
    (statName("drdplus", labels[0]).isAttribute || /[+*]|-\s*\d/.test(labels[0]))
  ) {
    warnings.push(
      text(
        `"${labels[0]}" was read as a label, and is not added. To add it write 2k6+ + ${labels[0]}.`,
        `„${labels[0]}“ se čte jako popisek a nepřičítá se. Pro přičtení napište 2k6+ + ${labels[0]}.`,
      ),
    );
  }
  const right: BookSide[] = [];
  const isLabelled = labels[0] !== undefined && alternates(segments.map((segment) => segment.text.trim()));
  for (const [index, segment] of segments.entries()) {
    const words = segment.text.trim();
    const isThreshold = isLabelled ? index % 2 === 0 : NUMBER.test(words) || looksLikeFormula(words);
    if (isThreshold && right.length === MOST_THRESHOLDS) throw tooManyThresholds(segment.from);
    if (isThreshold || (right.length === 0 && words !== "")) right.push(readSide(segment, "drdplus", warnings));
    else if (labels[right.length] === undefined) labels[right.length] = labelOf(words);
    else throw missingThreshold(segment.from);
  }
  if (right.length === 0) throw missingThreshold(line.indexOf("~"));
  return { game: "drdplus", left, right, labels, warnings };
}

/** A fraction counts too, so that it is refused rather than taken for a label. */
const NUMBER = /^([+-]? ?\d+([.,]\d+)?|x)$/i;

function looksLikeFormula(words: string): boolean {
  return /\d *[+*-]|[+*-] *\d/.test(words) && !/\p{L}{2} +\p{L}|\d +\p{L}/u.test(words);
}

/** Whether numbers and labels take turns. Then a label may hold a sum, as in `~ 8 ~ postih -2 ~ 12 ~ bez postihu`. */
function alternates(segments: readonly string[]): boolean {
  const isLabel = (words: string): boolean => {
    const first = /^\p{L}[\p{L}\p{M}]*/u.exec(words)?.[0];
    return first !== undefined && !NUMBER.test(first) && !statName("drdplus", first).isAttribute;
  };
  return (
    segments.length % 2 === 0 && segments.every((words, index) => (index % 2 ? isLabel(words) : NUMBER.test(words)))
  );
}

function tooManyThresholds(offset: number): KostkaError {
  return fail(
    "threshold-limit",
    offset,
    `This is past the limit of ${MOST_THRESHOLDS} thresholds in a roll.`,
    `Hod smí mít nejvýše ${MOST_THRESHOLDS} prahů.`,
  );
}

function missingThreshold(offset: number): KostkaError {
  return fail(
    "missing-threshold",
    offset,
    "A threshold is missing here, as in 2k6+: fails ~ 12 ~ succeeds.",
    "Tady chybí práh, jako v zápisu 2k6+: neuspěje ~ 12 ~ uspěje.",
  );
}
