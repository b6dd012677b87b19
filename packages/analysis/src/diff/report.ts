import { formatNumber, formatSigned, type Language, text } from "@kostka/dice";
import { asChance, type BaselineCell, NOTE_KINDS, type Report, SHORT_GAME_NAMES, type Table } from "@kostka/rules";
import { BUILT_IN } from "./built-in-suite.ts";
import type { Change, Compared } from "./diff.ts";

/** A pull request's comment has a size limit, and the largest shifts come first anyway. */
const MOST_ROWS = 100;

function withoutEmptyLastColumn(table: Table): Table {
  if (table.rows.some((row) => row.at(-1) !== "")) return table;
  return { ...table, columns: table.columns.slice(0, -1), rows: table.rows.map((row) => row.slice(0, -1)) };
}

export function diffReport(diff: Compared, language: Language): Report {
  const say = (en: string, cs: string): string => text(en, cs)[language];
  const size = (shift: number): string => formatNumber(shift * 100, language, shift > 0 && shift < 1e-4 ? 7 : 2);
  const points = (shift: number): string => `${size(shift)} ${say("points", "p. b.")}`;
  const { changes, consequences, added, removed, allowedShift } = diff;
  const moved = [...changes, ...consequences];
  const severalSources = new Set([...moved, ...added, ...removed].map(({ source }) => source)).size > 1;
  const namesOf = (cell: Change | BaselineCell): string[] => {
    const [title, label] = diff.wordsFor(cell, language);
    return [severalSources ? `${cell.source}: ${title}` : title, label];
  };
  const place = [say("Case", "Případ"), say("Character or outcome", "Postava či výsledek")];
  const remarkOn = ({ became, shift, before }: Change): string =>
    [
      became === "impossible" && say("now impossible", "nově nemožné"),
      became === "certain" && say("now certain", "nově jisté"),
      before === 0 && !became && say("was impossible", "bylo nemožné"),
      before === 1 && !became && say("was certain", "bylo jisté"),
      allowedShift !== undefined && Math.abs(shift) > allowedShift + 1e-9 && say("over the limit", "přes limit"),
    ]
      .filter(Boolean)
      .join(", ");
  const changeTable = (title: string, rows: readonly Change[]): Table => ({
    title,
    columns: [
      ...place,
      say("Before", "Předtím"),
      say("After", "Potom"),
      say("Shift, points", "Posun v p. b."),
      say("Note", "Poznámka"),
    ],
    rows: rows.map((it) => [
      ...namesOf(it),
      asChance(it.before),
      asChance(it.after),
      (it.shift > 0 ? "+" : "−") + size(Math.abs(it.shift)),
      remarkOn(it),
    ]),
  });
  const cellTable = (title: string, rows: readonly BaselineCell[]): Table => ({
    title,
    columns: [...place, say("Chance", "Šance")],
    rows: rows.map((cell) => [...namesOf(cell), asChance(cell.chance)]),
  });
  const tables = [
    changeTable(say("Biggest movers", "Největší posuny"), changes),
    changeTable(say("Knock-outs, deaths and tiers", "Vyřazení, smrt a stupně"), consequences),
    cellTable(say("Added", "Přibylo"), added),
    cellTable(say("Removed", "Ubylo"), removed),
  ]
    .filter(({ rows }) => rows.length > 0)
    .map(withoutEmptyLastColumn);

  const count = (became: Change["became"]): number => moved.filter((change) => change.became === became).length;
  const summary = [
    moved.length === 0
      ? say(`No chance moved (${diff.compared} compared).`, `Žádná šance se nezměnila (porovnáno: ${diff.compared}).`)
      : say(
          `${moved.length} of ${diff.compared} chances moved: the largest by ${points(diff.maxShift)}, the average by ${points(diff.meanShift)}. Now impossible: ${count("impossible")}. Now certain: ${count("certain")}.`,
          `Změněné šance: ${moved.length} z ${diff.compared}. Největší posun je ${points(diff.maxShift)}, průměrný ${points(diff.meanShift)} Nově nemožné: ${count("impossible")}. Nově jisté: ${count("certain")}.`,
        ),
    ...(added.length + removed.length > 0
      ? [
          say(
            `Chances added: ${added.length}. Removed: ${removed.length}.`,
            `Přibylo šancí: ${added.length}. Ubylo: ${removed.length}.`,
          ),
        ]
      : []),
    `${say("Measured on", "Měřeno na")}: ${diff.sources.map((name) => (name === BUILT_IN ? say("the built-in suite", "vestavěná sada") : name)).join("; ")}.`,
    ...(diff.settings.length > 0
      ? [
          `${say("Changed", "Změna")}: ${diff.settings.map(({ setting, before, after }) => `${setting} ${before} → ${after}`).join("; ")}.`,
        ]
      : []),
    ...diff.dice.map(({ game, before, after, meanShift, fromMean, fromShape }) =>
      say(
        `${SHORT_GAME_NAMES[game]}, ${before} → ${after}: the mean moves by ${formatSigned(meanShift, language)}, which alone shifts a chance by up to ${points(fromMean)}. The new shape shifts it by up to ${points(fromShape)}.`,
        `${SHORT_GAME_NAMES[game]}, ${before} → ${after}: průměr se mění o ${formatSigned(meanShift, language)}, což samo posune šanci až o ${points(fromMean)} Nový tvar ji posune až o ${points(fromShape)}`,
      ),
    ),
  ];
  const verdict = diff.passed ? say("Gate passed", "Kontrola prošla") : say("Gate failed", "Kontrola neprošla");
  return {
    title:
      allowedShift === undefined
        ? say("What the rule change moves", "Co změna pravidel posune")
        : `${verdict} (${say("allowed shift", "povolený posun")} ${points(allowedShift)})`,
    language,
    summary,
    tables: tables.map((table) => {
      if (table.rows.length <= MOST_ROWS) return table;
      const part = say(`first ${MOST_ROWS} of ${table.rows.length}`, `prvních ${MOST_ROWS} z ${table.rows.length}`);
      return { ...table, title: `${table.title} (${part})`, rows: table.rows.slice(0, MOST_ROWS) };
    }),
    notes: diff.warnings.map((warning) => `${NOTE_KINDS.warning[language]}: ${warning[language]}`),
  };
}
