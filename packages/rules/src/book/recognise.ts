// The one reader of printed checks. It finds the sides; side.ts reads each of them.
import { attempt, idsOf, type Text, text, within } from "@kostka/base";
import { isRandom, nodesOf, printExpression } from "@kostka/dice";
import { GAMES, type Game } from "../registry/games.ts";
import {
  type BookForm,
  type BookSide,
  EXAMPLE_CHECKS,
  isGameDie,
  namesOfSide,
  type Part,
  PRINTED_DICE,
  type Remarks,
  textOf,
} from "./form.ts";
import { afterHeading, afterResultName, beforeRemark, fail, lineOf } from "./line.ts";
import { readSide } from "./side.ts";
import { statName } from "./stat-names.ts";
import { readThresholds } from "./thresholds.ts";

const VS = /(?<![\p{L}\p{M}_])[vV][sS](?![\p{L}\p{M}_])\.?/u;
/** These also stand in skills' names and may name a script's variable, so they count only after a finished roll. */
const AGAINST = /(?<=(?:[)\d+⁺]|\b\p{Lu}{3,4}) +)(?<![^6]\+ +)(?:proti|versus|against) +(?=[\p{L}\d(])/u;
/** `Atletika (SIL), obtížnost 8` */
const BEFORE_DIFFICULTY = /(?<=\))[,:]? +(?=(?:obt[íi][žz]nost|difficulty) +\d)/i;

/** Reads a check; gives undefined for anything else. An adventure passes its game, which then decides. */
export function recognise(notation: string, game?: Game): BookForm | undefined {
  return within({ notation }, () => {
    const whole = lineOf(notation);
    if (!whole || whole.line.split("=")[0].trim().startsWith("output ")) return undefined;
    const { line } = whole;
    if (line.includes("~")) return withDiceChecked(readThresholds(whole, game), whole.from);
    const versus = VS.exec(line) ?? AGAINST.exec(line) ?? BEFORE_DIFFICULTY.exec(line);
    if (!versus || line.lastIndexOf(";", versus.index) >= 0) return undefined;
    return readVersus({ ...whole, to: versus.index }, { ...whole, from: versus.index + versus[0].length }, game);
  });
}

/** Reads a roll with nothing to beat, such as `útok = ÚČ + 2k6+`. Undefined unless it leaves no doubt. */
export function recogniseRoll(notation: string): BookForm | undefined {
  const result = attempt((): BookForm | undefined => {
    const whole = lineOf(notation);
    if (!whole || /[<>≥≤≠]/.test(whole.line)) return undefined;
    const remarks: Remarks = { asides: [], warnings: [] };
    const game = /2[kd]6[+⁺]/i.test(whole.line) ? "drdplus" : "hlidka";
    const left = readSide(afterHeading(whole, remarks), game, false, remarks);
    const isClear = remarks.warnings.length === 0 && !remarks.asides.some(({ isDoubtful }) => isDoubtful);
    return isClear && isRandom(left.expression) && !left.impliesDie
      ? { game, left, right: [], labels: [], ...remarks }
      : undefined;
  });
  return result.problem ? undefined : result.value;
}

const holdsDie = ({ expression }: BookSide, game: Game): boolean =>
  nodesOf(expression).some((node) => isGameDie(node, game));

/** `OBR vs. 7` is a roll on the attribute. */
function isAttributeRoll(side: BookSide, game: Game): boolean {
  const words = namesOfSide(side).flatMap((name) => name.split(" "));
  return !isRandom(side.expression) && words.some((word) => statName(game, word).isAttribute);
}

function gameOf(left: BookSide, offset: number): Game {
  const games = idsOf(GAMES).filter((game) => holdsDie(left, game));
  if (games.length === 1) return games[0];
  if (games.length === 0 && (left.impliesDie || isAttributeRoll(left, "hlidka"))) return "hlidka";
  const advice = isRandom(left.expression)
    ? text("", "")
    : text(
        "Put the attribute in brackets: Akrobacie (OBR) vs. 8, or just (OBR) vs. 8. Without one, ",
        "Atribut patří do závorky: Akrobacie (OBR) vs. 8, nebo jen (OBR) vs. 8. Bez atributu ",
      );
  throw fail(
    "which-game",
    offset,
    `${advice.en}"vs." needs exactly one of 1k10 (Hlídka) and 2k6+ (DrD+) on its left. Otherwise write > to exceed, or >= to reach.`,
    `${advice.cs}„vs.“ potřebuje vlevo právě jedno z 1k10 (Hlídka) a 2k6+ (DrD+). Jinak napište > (přehodit) nebo >= (dosáhnout).`,
  );
}

function readVersus(before: Part, after: Part, adventureGame: Game | undefined): BookForm {
  const remarks: Remarks = { asides: [], warnings: [] };
  const leftPart = afterHeading({ ...before, to: before.from + textOf(before).replace(/[:\s]+$/, "").length }, remarks);
  const readAs = adventureGame ?? (/2[kd]6[+⁺]/i.test(textOf(leftPart)) ? "drdplus" : "hlidka");
  const written = readSide(leftPart, readAs, false, remarks);
  const game = adventureGame ?? gameOf(written, before.to);
  const left = isAttributeRoll(written, game) ? { ...written, impliesDie: true } : written;
  const right = readSide(beforeRemark(afterResultName(after), remarks), game, true, remarks);
  return withDiceChecked({ game, left, right: [right], labels: [], ...remarks }, leftPart.from);
}

function withDiceChecked(form: BookForm, offset: number): BookForm {
  const { game, left, right } = form;
  if (!left.impliesDie && !isRandom(left.expression)) {
    throw fail(
      "no-dice",
      offset,
      `Nothing is rolled here. A check looks like ${EXAMPLE_CHECKS[game]}.`,
      `Tady se ničím nehází. Hod vypadá třeba takto: ${EXAMPLE_CHECKS[game]}.`,
    );
  }
  const foreign = [left, ...right].filter((it) => isRandom(it.expression) && !it.impliesDie && !holdsDie(it, game));
  return { ...form, warnings: [...form.warnings, ...foreign.map((side) => literalDice(side, game))] };
}

function literalDice({ expression }: BookSide, game: Game): Text {
  const [formula, die] = [printExpression(expression), PRINTED_DICE[game]];
  return text(
    `"${formula}" does not hold the game's ${die}. Its dice are rolled as written, whatever the ruleset says.`,
    `„${formula}“ neobsahuje herní hod ${die}. Hází se přesně tak, jak je napsáno, bez ohledu na nastavení pravidel.`,
  );
}
