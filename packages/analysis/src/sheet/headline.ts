import { type Chance, formatChance, formatNumber, type Language, sayIn, text } from "@kostka/base";
import type { Row } from "./row.ts";
import type { Sheet } from "./sheet.ts";

function dangerOf({ obstacle, cells }: Row): { obstacle: string; knockOut: Chance; damage: number; isWhole: boolean } {
  let [damage, logOfNone, possible, certain, isWhole] = [0, 0, false, false, true];
  for (const cell of cells) {
    damage += cell?.expectedDamage ?? 0;
    const chance = cell?.knockedOut;
    isWhole &&= chance !== undefined;
    if (!chance) continue;
    // By logarithms, since 1 − p would lose a small chance.
    logOfNone += Math.log1p(-chance.probability);
    possible ||= chance.possible;
    certain ||= chance.certain;
  }
  return { obstacle, knockOut: { probability: -Math.expm1(logOfNone) + 0, possible, certain }, damage, isWhole };
}

/** The most dangerous obstacle if any does harm, and otherwise the hardest. */
export function sheetHeadline({ rows, omissions, uncounted }: Sheet, language: Language): string {
  const say = sayIn(language);
  const caveat =
    omissions.length > 0 ? say(" Part of the sheet is not worked out.", " Část přehledu není spočítaná.") : "";
  // A fight may well be worse than any of them.
  const kind = uncounted.scenes.length > 0 ? text("check", "scéna s hodem") : text("obstacle", "překážka");
  const [worst] = rows
    .filter(({ damage }) => damage !== undefined)
    .map(dangerOf)
    .sort((a, b) => b.knockOut.probability - a.knockOut.probability || b.damage - a.damage);
  if (worst && worst.damage > 0) {
    const { obstacle, knockOut, damage, isWhole } = worst;
    const [chance, points] = [formatChance(knockOut, language), formatNumber(damage, language, damage < 0.1 ? 4 : 1)];
    const effect = knockOut.possible
      ? say(
          `the chance that it knocks someone out or kills is ${isWhole ? "" : "at least "}${chance}`,
          `${isWhole ? "" : "nejméně "}na ${chance} jde někdo k zemi či zemře`,
        )
      : say(`the party takes ${points} damage on average`, `družina utrpí v průměru zranění ${points}`);
    return (
      say(
        `The most dangerous ${kind.en} is “${obstacle}”: if everyone tries just this one, ${effect}.`,
        `Nejnebezpečnější ${kind.cs} je „${obstacle}“: když všichni zkusí jen ji, ${effect}.`,
      ) + caveat
    );
  }
  const [hardest] = rows
    .flatMap(({ obstacle, atLeast }) => (atLeast ? [{ obstacle, anyone: atLeast[0] }] : []))
    .sort((a, b) => a.anyone.probability - b.anyone.probability);
  if (!hardest) return caveat.trim();
  const chance = formatChance(hardest.anyone, language);
  return (
    say(
      `The hardest ${kind.en} is “${hardest.obstacle}”: the chance that anyone succeeds is ${chance}.`,
      `Nejtěžší ${kind.cs} je „${hardest.obstacle}“: aspoň jeden v ní uspěje na ${chance}.`,
    ) + caveat
  );
}
