// The form with thresholds: `Sms + 2k6+: nic ~ 10 ~ stopy ~ 13 ~ počet`, where the colon and any label may be left out.

import type { GameSystem } from "../system/game-system.ts";
import type { Scope } from "../system/scope.ts";
import { MOST_THRESHOLDS } from "../system/tiers.ts";
import { type BookForm, type BookSide, likelyGame, type Part, type Remarks, textOf } from "./form.ts";
import { afterHeading, beforeRemark, fail } from "./line.ts";
import { readSide } from "./side.ts";
import { ruleNameAt } from "./side-scanner.ts";
import { asideOf } from "./vocabulary.ts";

/** A fraction counts too, so that it is refused rather than taken for a label. */
const NUMBER = /^([+-]? ?\d+([.,]\d+)?|x)$/i;
/** `13 (počet)`, `13: počet` or `13 počet`. */
const NUMBER_WITH_LABEL = /^( *\d+)(?: *\(([^()]*\p{L}[^()]*)\)| *:(.*\p{L}.*)|( +\p{L}[\p{L}\p{M} ,]*)) *$/u;

const labelOf = (words: string): string | undefined => words.trim().normalize("NFC") || undefined;

function looksLikeFormula(words: string): boolean {
  return /\d *[+*/-]|[+*-] *\d|^\d+x$/i.test(words) && !/\p{L}{2} +\p{L}|\d +\p{L}/u.test(words);
}

/** Whether numbers and labels take turns. Then a label may hold a sum, as in `~ 8 ~ postih -2 ~ 12 ~ bez postihu`. */
function alternates(segments: readonly string[], game: GameSystem): boolean {
  const isLabel = (words: string): boolean => {
    const first = /^\p{L}[\p{L}\p{M}]*/u.exec(words)?.[0];
    return first !== undefined && !NUMBER.test(first) && !game.attributes.find(first).isAttribute;
  };
  return (
    segments.length % 2 === 0 && segments.every((words, index) => (index % 2 ? isLabel(words) : NUMBER.test(words)))
  );
}

/** The roll, and the label of failing it. */
function readHead(
  head: Part,
  game: GameSystem,
  scope: Scope,
  remarks: Remarks,
): { left: BookSide; label: string | undefined } {
  const start = afterHeading(head, game, remarks);
  const boundary = /:|(?<=2[kd]6[+⁺]) +(?=\p{L}[^:]*$)/iu.exec(textOf(start));
  const to = boundary ? start.from + boundary.index : start.to;
  const left = readSide({ ...start, to }, game, scope, false, remarks);
  const label = labelOf(head.line.slice(to + 1, start.to));
  if (label && boundary?.[0] !== ":") {
    const withPlus = `${head.line.slice(0, to)} +${head.line.slice(to)}`.trim();
    remarks.asides.push({ words: label, isDoubtful: /[+*]|-\s*\d/.test(label), withPlus, isLabel: true });
  }
  return { left, label };
}

export function readThresholds({ line, from }: Part, games: readonly GameSystem[], scope: Scope): BookForm {
  const game = likelyGame(
    line,
    games.filter(({ printing }) => printing.sign === "~"),
  ) as GameSystem | undefined;
  if (!game) {
    const [{ shortName, printing }] = games;
    throw fail(
      "other-game",
      line.indexOf("~"),
      `${shortName} has no checks with "~". Write ${printing.exampleCheck}.`,
      `${shortName} zápis s „~“ nezná. Napište ${printing.exampleCheck}.`,
    );
  }
  const remarks: Remarks = { asides: [], warnings: [] };
  const [head, ...segments] = [...line.matchAll(/(?<=^|~)[^~]*/g)].map(({ index, 0: written }) => ({
    line,
    from: Math.max(from, index),
    to: index + written.length,
  }));
  const { left, label } = readHead(head, game, scope, remarks);
  const labels = [label];
  const right: BookSide[] = [];
  const isLabelled =
    label !== undefined &&
    alternates(
      segments.map((segment) => textOf(segment).trim()),
      game,
    );
  for (const [index, segment] of segments.entries()) {
    const words = textOf(segment).trim();
    const wantsLabel = right.length > 0 && labels[right.length] === undefined;
    const [, number, bracketed, afterColon, loose] = NUMBER_WITH_LABEL.exec(textOf(segment)) ?? [];
    // After a bare threshold, "2 kola" is its label.
    const ownLabel = bracketed ?? afterColon ?? (wantsLabel ? undefined : loose);
    const isThreshold = isLabelled
      ? index % 2 === 0
      : NUMBER.test(words) || looksLikeFormula(words) || ruleNameAt(words, 0, scope) !== undefined;
    if (ownLabel !== undefined || isThreshold || (right.length === 0 && words !== "")) {
      if (right.length === MOST_THRESHOLDS) throw tooManyThresholds(segment.from);
      const to = ownLabel === undefined ? segment.to : segment.from + number.length;
      right.push(readSide(beforeRemark({ ...segment, to }, remarks), game, scope, true, remarks));
      if (ownLabel === undefined) continue;
      // Where a label follows, or they sound like a rule, these words are only a note.
      const next = segments.at(index + 1);
      const note = asideOf(ownLabel, "note");
      const isRule = note.isDoubtful && afterColon === undefined;
      if (isRule || (next && /^ *\p{L}/u.test(textOf(next)))) remarks.asides.push(note);
      else labels[right.length] = labelOf(ownLabel);
    } else if (labels[right.length] === undefined) {
      labels[right.length] = labelOf(words);
      const before = right.at(-1)?.expression;
      if (loose !== undefined && before?.kind === "number" && Number(number) > before.value)
        remarks.asides.push({ words, isDoubtful: true, isLabel: true });
    } else throw missingThreshold(segment.from);
  }
  if (right.length === 0) throw missingThreshold(line.indexOf("~"));
  return { game, left, right, labels, ...remarks };
}

function tooManyThresholds(offset: number): Error {
  return fail(
    "threshold-limit",
    offset,
    `This is past the limit of ${MOST_THRESHOLDS} thresholds in a roll.`,
    `Hod smí mít nejvýše ${MOST_THRESHOLDS} prahů.`,
  );
}

function missingThreshold(offset: number): Error {
  return fail(
    "missing-threshold",
    offset,
    "A threshold is missing here, as in 2k6+: fails ~ 12 ~ succeeds.",
    "Tady chybí práh, jako v zápisu 2k6+: neuspěje ~ 12 ~ uspěje.",
  );
}
