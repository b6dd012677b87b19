// Whom each check lets shine.
import { formatCount, type Language, type Noun, type Table, type Text, text, verbatim } from "@kostka/base";
import { andMore, namesInWords } from "../words.ts";
import type { Row } from "./row.ts";
import type { Sheet } from "./sheet.ts";

/** The checks that favour one member, by name and in the order of the sheet. */
export interface Spotlight {
  readonly name: string;
  /** Nobody has a better chance, and somebody has a worse one, unless the member is the whole party. */
  readonly best: readonly string[];
  /** The part of `best` at which another member has the same chance. */
  readonly tied: readonly string[];
  /** The part of `best` that is impossible for all the others. */
  readonly only: readonly string[];
}

/** A row with a missing cell counts for nobody. */
export function spotlightOf(names: readonly string[], rows: readonly Row[]): Spotlight[] {
  const members = names.map((name) => ({ name, best: [] as string[], tied: [] as string[], only: [] as string[] }));
  const byName = new Map(members.map((member) => [member.name, member]));
  for (const { obstacle, best = [], atLeast } of rows) {
    const isTie = best.length > 1;
    if (isTie && best.length === names.length) continue;
    const canTwoPass = atLeast?.at(1)?.possible;
    for (const name of best) {
      const member = byName.get(name);
      member?.best.push(obstacle);
      if (isTie) member?.tied.push(obstacle);
      if (!canTwoPass) member?.only.push(obstacle);
    }
  }
  return members;
}

/** The headings that the table and the chart share. */
export const SPOTLIGHT_WORDS = {
  title: text("Who gets the spotlight", "Kdo kde vynikne"),
  character: text("Character", "Postava"),
  best: text("Best chance", "Nejlepší šance"),
  tied: text("Of those, shared", "Z toho dělená"),
  only: text("Only they can pass", "Nikdo jiný nezvládne"),
} as const;

/** The lists of a `Spotlight`, in the order in which they are shown. */
export const SPOTLIGHT_KINDS = ["best", "tied", "only"] as const;

const CHECK: Noun = { en: ["check", "checks"], cs: ["hod", "hody", "hodů", "hodu"] };
const MOST_NAMES = { members: 12, checks: 60 };

/** Whether there are members to compare, and a whole row to compare them in. */
export const hasSpotlight = ({ party, rows }: Sheet): boolean => party.length > 1 && rows.some(({ best }) => best);

function membersInWords(members: readonly Spotlight[]): Text {
  const shown = members.slice(0, MOST_NAMES.members).map(({ name }) => name);
  return andMore(verbatim(shown.join(", ")), members.length - shown.length);
}

function leadersInWords(spotlight: readonly Spotlight[], most: number, checks: number): Text {
  const leaders = spotlight.filter(({ best }) => best.length === most);
  const { en, cs } = membersInWords(leaders);
  const each = leaders.length > 1 ? text(" each", "každý ") : text("", "");
  return text(
    `Most often the best: ${en} (${most} of ${formatCount(checks, CHECK, "en")}${each.en}).`,
    `Nejčastěji vyniká: ${cs} (${each.cs}${most}×, celkem ${formatCount(checks, CHECK, "cs")}).`,
  );
}

/** Who is most often the best, whom the party cannot do without, and who is never the best. */
export function spotlightTakeaway({ spotlight, rows, omissions }: Sheet, language: Language): string {
  const most = Math.max(...spotlight.map(({ best }) => best.length));
  const [needed, never] = [
    spotlight.filter(({ only }) => only.length > 0),
    spotlight.filter(({ best }) => best.length === 0),
  ].map((members) => members.length > 0 && membersInWords(members));
  const checks = rows.filter(({ best }) => best).length;
  const sentences =
    most === 0
      ? [
          text(
            "Nobody stands out: at each check, all have the same chance.",
            "Nikdo nevyniká: v každém hodu mají všichni stejnou šanci.",
          ),
        ]
      : [
          leadersInWords(spotlight, most, checks),
          needed && text(`Can pass what nobody else can: ${needed.en}.`, `Zvládne, co nikdo jiný: ${needed.cs}.`),
          never
            ? text(`Never the best: ${never.en}.`, `Nikdy nevyniká: ${never.cs}.`)
            : text("Everyone is the best at something.", "Každý v něčem vyniká."),
        ];
  const caveat =
    omissions.length > 0 &&
    text("Only the checks worked out for everyone count.", "Počítají se jen hody spočítané pro všechny.");
  return [...sentences, caveat].flatMap((sentence) => (sentence ? [sentence[language]] : [])).join(" ");
}

/** A line for each list that is not empty. The names come last, where their length pushes no column aside. */
export function spotlightTable(sheet: Sheet, language: Language): Table {
  const never = text("Never the best", "Nikdy nevyniká")[language];
  const linesOf = (member: Spotlight): Table["rows"] =>
    member.best.length === 0
      ? [[member.name, never, 0, ""]]
      : SPOTLIGHT_KINDS.filter((kind) => member[kind].length > 0).map((kind) => [
          member.name,
          SPOTLIGHT_WORDS[kind][language],
          member[kind].length,
          namesInWords(member[kind], MOST_NAMES.checks)[language],
        ]);
  return {
    title: SPOTLIGHT_WORDS.title[language],
    columns: [
      SPOTLIGHT_WORDS.character,
      text("Spotlight", "Jak vyniká"),
      text("Checks", "Hodů"),
      text("Which", "Které"),
    ].map((it) => it[language]),
    rows: hasSpotlight(sheet) ? sheet.spotlight.flatMap(linesOf) : [],
  };
}
