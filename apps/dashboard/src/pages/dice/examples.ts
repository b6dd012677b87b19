// The gallery. Its scripts are the files that docs/gallery.md shows.
import { type Text, text } from "@kostka/base";
import { GAMES } from "@kostka/workbench/catalogue";

const SCRIPTS = import.meta.glob<string>("./*.kostka", {
  base: "../../../../../examples/dice",
  query: "?raw",
  import: "default",
  eager: true,
});

export interface Example {
  /** The name of its file. */
  readonly id: string;
  readonly title: Text;
  readonly summary: Text;
  readonly script: string;
}

function example(id: string, title: Text, summary: Text): Example {
  return { id, title, summary, script: SCRIPTS[`./${id}.kostka`].trim() };
}

export const GALLERY: readonly { readonly title: Text; readonly examples: readonly Example[] }[] = [
  {
    title: GAMES.hlidka,
    examples: [
      example(
        "hlidka-check",
        text("A check with advantage", "Ověření s výhodou"),
        text(
          "Bonus +2 against difficulty 10, by the rules in force.",
          "Bonus +2 proti obtížnosti 10, podle platných pravidel.",
        ),
      ),
      example(
        "advantage",
        text("Advantage, or a second roll", "Výhoda, nebo druhý hod"),
        text("A plain k10, +5, and the better of two.", "Obyčejná k10, +5 a lepší ze dvou hodů."),
      ),
      example(
        "hlidka-blow",
        text("The damage of one attack", "Zranění z jednoho útoku"),
        text(
          "ÚČ 6 against OČ 4, with a weapon of damage 2. A miss is 0.",
          "ÚČ 6 proti OČ 4, zbraň se zraněním 2. Když mine, je to 0.",
        ),
      ),
      example(
        "drowning",
        text("Rounds of drowning", "Jak dlouho se topí"),
        text(
          "One die more each round, until 30 hit points are gone.",
          "Každé kolo o kostku víc, dokud nepřijde o 30 životů.",
        ),
      ),
    ],
  },
  {
    title: GAMES.drdplus,
    examples: [
      example(
        "open-roll",
        text("Open-ended, or plain dice", "Otevřený hod, nebo obyčejné kostky"),
        text("What the open ends of 2k6+ change.", "Co udělá dohazování u 2k6+."),
      ),
      example(
        "tiers",
        text("Degrees of success", "Stupně úspěchu"),
        text(
          "Bonus +3 against three thresholds, as the book prints them.",
          "Bonus +3 proti třem obtížnostem, zapsaným jako v příručce.",
        ),
      ),
      example(
        "opposed",
        text("A roll against a roll", "Hod proti hodu"),
        text("How often +3 beats +5.", "Jak často +3 porazí +5."),
      ),
      example(
        "drdplus-wounds",
        text("Wounds through armour", "Zranění, které projde zbrojí"),
        text("A hit with a base of wounds of 4, against protection 2.", "Zásah se základem zranění 4 proti ochraně 2."),
      ),
    ],
  },
  {
    title: text("Pools", "Pooly"),
    examples: [
      example(
        "successes",
        text("Successes in a pool", "Úspěchy v poolu"),
        text(
          "Eight k10 need three successes. A 7 or more is one, a 10 is two, and a 1 takes one away.",
          "Osm k10 potřebuje tři úspěchy. Sedmička a víc je jeden, desítka dva a jednička jeden ubírá.",
        ),
      ),
      example(
        "paired",
        text("Paired dice, as in Risk", "Kostky po dvojicích jako v Risku"),
        text(
          "The attacker's best die meets the defender's best, and so on. How many pairs does the attacker win?",
          "Nejlepší kostka útočníka proti nejlepší kostce obránce a tak dál. Kolik dvojic útočník vyhraje?",
        ),
      ),
      example(
        "sets",
        text("Matching sets", "Stejná čísla"),
        text("The most dice that show one face.", "Nejvýše na kolika kostkách padne totéž číslo."),
      ),
      example(
        "straight",
        text("The longest straight", "Nejdelší postupka"),
        text("The most faces in a row that five dice show.", "Kolik čísel po sobě padne na pěti kostkách."),
      ),
      example(
        "arrays",
        text("The best of three ability arrays", "Nejlepší ze tří sad vlastností"),
        text(
          "Roll seven abilities and drop the lowest, three times over, and take the best total.",
          "Třikrát hoďte sedm vlastností, nejnižší škrtněte a vezměte nejlepší součet.",
        ),
      ),
      example(
        "mixed",
        text("A mixed pool that keeps two", "Různé kostky, dvě nejlepší"),
        text(
          "Five dice of four sizes, of which the two highest count.",
          "Pět kostek čtyř druhů, počítají se dvě nejvyšší.",
        ),
      ),
      example(
        "middle-die",
        text("A pool as a house rule for Hlídka", "Pool jako domácí pravidlo pro Hlídku"),
        text(
          "The check die is the middle one of three: the highest with advantage, and the lowest with disadvantage.",
          "Platí prostřední ze tří kostek, s výhodou nejvyšší a s nevýhodou nejnižší.",
        ),
      ),
    ],
  },
  {
    title: text("Other dice", "Jiné kostky"),
    examples: [
      example(
        "keep-three",
        text("Keep the best three", "Tři nejlepší kostky"),
        text("Three dice, and the best three of four.", "Tři kostky a tři nejlepší ze čtyř."),
      ),
      example(
        "exploding",
        text("Exploding dice", "Explodující kostky"),
        text("A six is thrown again and added.", "Po šestce se hází znovu a přičítá."),
      ),
    ],
  },
];
