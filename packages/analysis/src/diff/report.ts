import {
  asChance,
  type Chance,
  formatChance,
  formatNumber,
  formatSigned,
  type Language,
  type Report,
  sayIn,
  type Table,
} from "@kostka/base";
import { type BaselineCell, describeChanges, SHORT_GAME_NAMES } from "@kostka/rules";
import { intentsSummary, intentsTable } from "../intents/report.ts";
import { notesOf } from "../words.ts";
import { BUILT_IN } from "./built-in-suite.ts";
import { type Change, isOver } from "./compare.ts";
import type { Compared } from "./diff.ts";

/** A pull request's comment has a size limit, and the largest shifts come first anyway. */
const MOST_ROWS = 100;

function withoutEmptyLastColumn(table: Table): Table {
  if (table.rows.some((row) => row.at(-1) !== "")) return table;
  return { ...table, columns: table.columns.slice(0, -1), rows: table.rows.map((row) => row.slice(0, -1)) };
}

/** A share of trials shows nothing to be impossible or certain. */
function chanceOf(probability: number, isSimulated: boolean): Chance {
  return isSimulated ? { probability, possible: true, certain: false } : asChance(probability);
}

/** A change's two chances, as a table or a chart shows them. */
export function sidesOf({ before, after, margin }: Change): [before: Chance, after: Chance] {
  return [chanceOf(before, margin !== undefined), chanceOf(after, margin !== undefined)];
}

/** The verb agrees with the number too. */
function movedInCzech(count: number): string {
  return count === 1 ? "změnila 1 šance" : count < 5 ? `změnily ${count} šance` : `změnilo ${count} šancí`;
}

/** A comparison for the terminal, a page or a file. The first sentence of its summary can caption a chart. */
export function diffReport(diff: Compared, language: Language): Report {
  const say = sayIn(language);
  const size = (shift: number): string => formatNumber(shift * 100, language, shift > 0 && shift < 1e-4 ? 7 : 2);
  const points = (shift: number): string => `${size(shift)} ${say("points", "p. b.")}`;
  const { changes, consequences, totals, damage, played, added, removed, intents, simulated, allowedShift } = diff;
  const moved = [...changes, ...consequences];
  const severalSources =
    new Set([...moved, ...totals, ...damage, ...played, ...added, ...removed].map(({ source }) => source)).size > 1;
  const namesOf = (cell: Change | BaselineCell): string[] => {
    const [title, label] = diff.wordsFor(cell, language);
    return [severalSources ? `${cell.source}: ${title}` : title, label];
  };
  const place = [say("Case", "Případ"), say("Character or outcome", "Postava či výsledek")];
  const overLimit = (change: Change): string =>
    allowedShift !== undefined && isOver(change, allowedShift) ? say("over the limit", "přes limit") : "";
  const signedSize = (shift: number): string => (shift > 0 ? "+" : "−") + size(Math.abs(shift));
  const [beforeAndAfter, note] = [[say("Before", "Předtím"), say("After", "Potom")], say("Note", "Poznámka")];
  const remarkOn = (change: Change): string => {
    const { became, before, margin } = change;
    const wasSettled = !became && margin === undefined;
    return [
      became === "impossible" && say("now impossible", "nově nemožné"),
      became === "certain" && say("now certain", "nově jisté"),
      wasSettled && before === 0 && say("was impossible", "bylo nemožné"),
      wasSettled && before === 1 && say("was certain", "bylo jisté"),
      margin !== undefined && `${say("noise", "náhodná odchylka")} ±${size(margin)}`,
      overLimit(change),
    ]
      .filter(Boolean)
      .join(", ");
  };
  const changeTable = (title: string, rows: readonly Change[]): Table => ({
    title,
    columns: [...place, ...beforeAndAfter, say("Shift, points", "Posun v p. b."), note],
    rows: rows.map((it) => [...namesOf(it), ...sidesOf(it), signedSize(it.shift), remarkOn(it)]),
  });
  const inWords = (change: Change): string => {
    const [from, to] = sidesOf(change).map((chance) => formatChance(chance, language, change.margin && 1e-4));
    return `${namesOf(change).join(", ")}, ${from} → ${to}`;
  };
  const cellTable = (title: string, rows: readonly BaselineCell[]): Table => ({
    title,
    columns: [...place, say("Chance", "Šance")],
    rows: rows.map((cell) => [...namesOf(cell), chanceOf(cell.chance, cell.trials !== undefined)]),
  });
  const isBroken = intents.some(({ holds }) => !holds);
  const tables = [
    ...(isBroken ? [intentsTable(intents, language)] : []),
    changeTable(say("Biggest movers", "Největší posuny"), changes),
    changeTable(say("The evening as it is played", "Odehraný večer"), played),
    changeTable(say("Knock-outs, deaths and tiers", "Bezvědomí, smrt a stupně úspěchu"), consequences),
    changeTable(
      say(
        "Totals: still standing, the party together, tiers reached",
        "Souhrny: kdo zůstane na nohou, družina dohromady, dosažené stupně",
      ),
      totals,
    ),
    {
      title: say("Expected damage", "Očekávané zranění"),
      columns: [...place, ...beforeAndAfter, say("Shift, % of a knock-out", "Posun v % toho, co postava vydrží"), note],
      rows: damage.map((it) => [...namesOf(it), it.before, it.after, signedSize(it.shift), overLimit(it)]),
    },
    cellTable(say("Added", "Přibylo"), added),
    cellTable(say("Removed", "Ubylo"), removed),
    ...(isBroken ? [] : [intentsTable(intents, language)]),
  ]
    .filter(({ rows }) => rows.length > 0)
    .map(withoutEmptyLastColumn);

  const settled = Object.entries({
    impossible: say("Now impossible", "Nově nemožné"),
    certain: say("Now certain", "Nově jisté"),
  })
    .map(([became, words]) => [words, moved.filter((change) => change.became === became).length] as const)
    .map(([words, count]) => (count > 0 ? ` ${words}: ${count}.` : ""))
    .join("");
  // One paragraph, since it is also the caption of a chart that draws both.
  const ofSingles =
    moved.length === 0
      ? say(
          `No chance moved in the ${diff.compared} single rolls and outcomes compared.`,
          `U jednotlivých hodů se nezměnila žádná šance (porovnáno: ${diff.compared}).`,
        )
      : say(
          `${moved.length} of ${diff.compared} single chances moved: the largest by ${points(diff.maxShift)}, the average by ${points(diff.meanShift)}.${settled}`,
          `U jednotlivých hodů se ${movedInCzech(moved.length)} (porovnáno: ${diff.compared}), nejvíc o ${points(diff.maxShift)}, v průměru o ${points(diff.meanShift)}${settled}`,
        );
  const ofEvening = (count: number): string =>
    played.length === 0
      ? say(
          `None of the ${count} played chances moved beyond noise.`,
          `V odehraném večeru se žádná šance nezměnila víc, než způsobí náhoda (porovnáno: ${count}).`,
        )
      : say(
          `Played chances that moved: ${played.length} of ${count}. The largest: ${inWords(played[0])}.`,
          `V odehraném večeru se ${movedInCzech(played.length)} (porovnáno: ${count}). Nejvíc z nich: ${inWords(played[0])}.`,
        );
  const gist = [
    // An evening of fights alone has no single rolls to speak of.
    ...(diff.compared === 0 && simulated?.played ? [] : [ofSingles]),
    ...totals.slice(0, 1).map((it) => {
      const largest = inWords(it);
      return say(
        `Totals that moved: ${totals.length}. The largest of these: ${largest}.`,
        `Změněné souhrny: ${totals.length}. Nejvíc z nich: ${largest}.`,
      );
    }),
    ...(simulated?.played ? [ofEvening(simulated.played)] : []),
  ];
  const summary = [
    gist.join(" "),
    ...(intents.length > 0 ? [intentsSummary(intents, language)] : []),
    ...damage.slice(0, 1).map((it) => {
      const largest = `${namesOf(it).join(", ")}, ${formatNumber(it.before, language)} → ${formatNumber(it.after, language)}`;
      return say(
        `Expected damage moved most here: ${largest}.`,
        `Očekávané zranění se nejvíc změnilo zde: ${largest}.`,
      );
    }),
    ...(added.length + removed.length > 0
      ? [
          say(
            `Chances added: ${added.length}. Removed: ${removed.length}.`,
            `Přibylo šancí: ${added.length}. Ubylo: ${removed.length}.`,
          ),
        ]
      : []),
    `${say("Measured on", "Porovnáno")}: ${diff.sources.map((name) => (name === BUILT_IN ? say("the built-in suite", "typické hody obou her") : name)).join("; ") || "–"}.`,
    ...(simulated
      ? [
          say(
            `Simulated chances: ${simulated.compared}, from up to ${formatNumber(simulated.trials, language)} trials each. Such a shift counts only beyond its noise, which is five standard errors.`,
            `Simulované šance: ${simulated.compared}, pokusů na každou nejvýše ${formatNumber(simulated.trials, language)}. Posun se u nich počítá, jen když ho nevysvětlí náhoda, tedy nad pět směrodatných chyb.`,
          ),
        ]
      : []),
    ...diff.unmeasured.map((it) => it[language]),
    ...(diff.settings.length > 0 ? [`${say("Changed", "Změna")}: ${describeChanges(diff.settings, language)}.`] : []),
    ...diff.dice.map(({ game, before, after, meanShift, fromMean, fromShape }) =>
      say(
        `${SHORT_GAME_NAMES[game]}, ${before} → ${after}: the mean moves by ${formatSigned(meanShift, language)}, which alone shifts a chance by up to ${points(fromMean)}. The new shape shifts it by up to ${points(fromShape)}.`,
        `${SHORT_GAME_NAMES[game]}, ${before} → ${after}: průměr se mění o ${formatSigned(meanShift, language)}, což samo posune šanci až o ${points(fromMean)} Jiné rozložení výsledků ji posune až o ${points(fromShape)}`,
      ),
    ),
  ];
  const verdict = diff.passed ? say("Gate passed", "Kontrola prošla") : say("Gate failed", "Kontrola neprošla");
  return {
    title:
      allowedShift === undefined
        ? say("What the rule change moves", "Co změna pravidel posune") +
          (isBroken ? say(": an intent is broken", ": záměr neplatí") : "")
        : `${verdict} (${say("allowed shift", "povolený posun")} ${points(allowedShift)})`,
    language,
    summary,
    tables: tables.map((table) => ({ ...table, enoughRows: MOST_ROWS })),
    notes: notesOf(diff, language),
  };
}
