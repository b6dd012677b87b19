// The one reader of printed checks. It finds the sides; side.ts reads each of them.
import { attempt, type Text, text, within } from "@kostka/base";
import { isRandom, printExpression } from "@kostka/dice";
import type { GameSystem } from "../system/game-system.ts";
import type { Scope } from "../system/scope.ts";
import {
  type BookForm,
  type BookSide,
  holdsGameDie,
  likelyGame,
  namesOfSide,
  type Part,
  type Remarks,
  textOf,
} from "./form.ts";
import { afterHeading, afterResultName, beforeRemark, fail, lineOf } from "./line.ts";
import { readSide } from "./side.ts";
import { readThresholds } from "./thresholds.ts";

const VS = /(?<![\p{L}\p{M}_])[vV][sS](?![\p{L}\p{M}_])\.?/u;
/** These also stand in skills' names and may name a script's variable, so they count only after a finished roll. */
const AGAINST = /(?<=(?:[)\d+⁺]|\b\p{Lu}{3,4}) +)(?<![^6]\+ +)(?:proti|versus|against) +(?=[\p{L}\d(])/u;
/** `Atletika (SIL), obtížnost 8` */
const BEFORE_DIFFICULTY = /(?<=\))[,:]? +(?=(?:obt[íi][žz]nost|difficulty) +\d)/i;

/** Reads a check; gives undefined for anything else. Of several games, its die and its signs tell which it is for. */
export function recognise(notation: string, games: readonly GameSystem[], scope: Scope): BookForm | undefined {
  return within({ notation }, () => {
    const whole = lineOf(notation);
    if (!whole || whole.line.split("=")[0].trim().startsWith("output ")) return undefined;
    const { line } = whole;
    if (line.includes("~")) return withDiceChecked(readThresholds(whole, games, scope), whole.from);
    const versus = VS.exec(line) ?? AGAINST.exec(line) ?? BEFORE_DIFFICULTY.exec(line);
    if (!versus || line.lastIndexOf(";", versus.index) >= 0) return undefined;
    return readVersus(
      { ...whole, to: versus.index },
      { ...whole, from: versus.index + versus[0].length },
      games,
      scope,
    );
  });
}

/** Reads a roll with nothing to beat, such as `útok = ÚČ + 2k6+`. Undefined unless it leaves no doubt. */
export function recogniseRoll(notation: string, games: readonly GameSystem[], scope: Scope): BookForm | undefined {
  const result = attempt((): BookForm | undefined => {
    const whole = lineOf(notation);
    if (!whole || /[<>≥≤≠]/.test(whole.line)) return undefined;
    const remarks: Remarks = { asides: [], warnings: [] };
    const game = likelyGame(whole.line, games);
    const left = readSide(afterHeading(whole, game, remarks), game, scope, false, remarks);
    const isClear = remarks.warnings.length === 0 && !remarks.asides.some(({ isDoubtful }) => isDoubtful);
    return isClear && left.rollsDice && !left.impliesDie
      ? { game, left, right: [], labels: [], ...remarks }
      : undefined;
  });
  return result.problem ? undefined : result.value;
}

const holdsDie = ({ expression }: BookSide, game: GameSystem): boolean => holdsGameDie(expression, game);

/** `OBR vs. 7` is a roll on the attribute. */
function isAttributeRoll(side: BookSide, game: GameSystem): boolean {
  const words = namesOfSide(side).flatMap((name) => name.split(" "));
  return !side.rollsDice && words.some((word) => game.attributes.find(word).isAttribute);
}

function gameOf(left: BookSide, games: readonly GameSystem[], offset: number): GameSystem {
  if (games.length === 1) return games[0];
  const byDie = games.filter((game) => holdsDie(left, game));
  const byAttribute = games.find((game) => game.printing.omitsDie && (left.impliesDie || isAttributeRoll(left, game)));
  if (byDie.length === 1) return byDie[0];
  if (byDie.length === 0 && byAttribute) return byAttribute;
  // Only the ruleset's dice are rolled.
  if (left.rollsDice && !isRandom(left.expression)) return likelyGame(printExpression(left.expression), games);
  const dice = games.map(({ printing, shortName }) => `${printing.die} (${shortName})`);
  const advice = isRandom(left.expression)
    ? text("", "")
    : text(
        "Put the attribute in brackets: Akrobacie (OBR) vs. 8, or just (OBR) vs. 8. Without one, ",
        "Atribut patří do závorky: Akrobacie (OBR) vs. 8, nebo jen (OBR) vs. 8. Bez atributu ",
      );
  throw fail(
    "which-game",
    offset,
    `${advice.en}"vs." needs exactly one of ${dice.join(" and ")} on its left. Otherwise write > to exceed, or >= to reach.`,
    `${advice.cs}„vs.“ vyžaduje vlevo kostky právě jedné hry: ${dice.join(", nebo ")}. Jinak napište > (přehodit) nebo >= (dosáhnout).`,
  );
}

function readVersus(before: Part, after: Part, games: readonly GameSystem[], scope: Scope): BookForm {
  const remarks: Remarks = { asides: [], warnings: [] };
  const readAs = likelyGame(textOf(before), games);
  const to = before.from + textOf(before).replace(/[:\s]+$/, "").length;
  const leftPart = afterHeading({ ...before, to }, readAs, remarks);
  const written = readSide(leftPart, likelyGame(textOf(leftPart), games), scope, false, remarks);
  const game = gameOf(written, games, before.to);
  const left = isAttributeRoll(written, game) ? { ...written, impliesDie: true } : written;
  const right = readSide(beforeRemark(afterResultName(after), remarks), game, scope, true, remarks);
  return withDiceChecked({ game, left, right: [right], labels: [], ...remarks }, leftPart.from);
}

function withDiceChecked(form: BookForm, offset: number): BookForm {
  const { game, left, right } = form;
  if (!left.impliesDie && !left.rollsDice) {
    throw fail(
      "no-dice",
      offset,
      `Nothing is rolled here. A check looks like ${game.printing.exampleCheck}.`,
      `Tady se ničím nehází. Hod vypadá třeba takto: ${game.printing.exampleCheck}.`,
    );
  }
  const foreign = [left, ...right].filter((it) => it.rollsDice && !it.impliesDie && !holdsDie(it, game));
  return { ...form, warnings: [...form.warnings, ...foreign.flatMap((side) => literalDice(side, game))] };
}

function literalDice({ expression, terms }: BookSide, game: GameSystem): Text | Text[] {
  const [formula, die] = [printExpression(expression), game.printing.die];
  if (!isRandom(expression)) {
    // A function may well stand for the die. Only after an attribute in brackets would a reader expect both.
    if ([...terms.values()].every(({ isBare }) => isBare)) return [];
    return text(
      `"${formula}" has dice of its own, so the game's ${die} is not rolled. To roll both, write + ${die}.`,
      `„${formula}“ má vlastní kostky, takže se herní ${die} nehází. Má-li se házet obojím, připište + ${die}.`,
    );
  }
  return text(
    `"${formula}" does not hold the game's ${die}. Its dice are rolled as written, whatever the ruleset says.`,
    `„${formula}“ neobsahuje herní hod ${die}. Hází se přesně tak, jak je napsáno, bez ohledu na nastavení pravidel.`,
  );
}
