import { text } from "@kostka/base";

const PERCENTAGE_POINTS = text(
  "From 50\u00a0% to 60\u00a0% is 10 percentage points.",
  "Z 50\u00a0% na 60\u00a0% je to 10 procentních bodů.",
);

/** The exact measures in the order in which they are shown. `meaning` defines each term of a measure's takeaway. */
export const MEASURES = {
  pointWorth: {
    title: text("Worth of +1", "Co přidá bonus +1"),
    meaning: text(
      `How much the chance of success rises when the bonus is 1 higher. ${PERCENTAGE_POINTS.en}`,
      `O kolik stoupne šance na úspěch, když je bonus o 1 vyšší. ${PERCENTAGE_POINTS.cs}`,
    ),
  },
  liveRange: {
    title: text("Usable difficulties", "Použitelné obtížnosti"),
    meaning: text(
      "A difficulty is usable if the chance of success is 5–95\u00a0%, so that the roll is worth making. These are for no bonus: add the character's bonus to them.",
      "Obtížnost je použitelná, když je šance na úspěch 5–95\u00a0%, takže má smysl házet. Čísla platí bez bonusu: bonus postavy k nim přičtěte.",
    ),
  },
  skillAgainstLuck: {
    title: text("Skill against luck", "Schopnosti proti štěstí"),
    meaning: text(
      "Two characters roll against each other, and a tie is rolled again. The lead is how much higher the better one's bonus is.",
      "Dvě postavy házejí proti sobě a při remíze se hází znovu. Náskok říká, o kolik vyšší bonus má ta lepší.",
    ),
  },
  growth: {
    title: text("Growth", "Růst postavy"),
    meaning: text(
      "A specialist raises one class skill (Hlídka) or primary property (DrD+) as fast as the rules allow, and has no other bonus. A beginner is one on level 1.",
      "Specialista si zvyšuje jednu dovednost povolání (Hlídka) nebo hlavní vlastnost (DrD+), jak nejrychleji pravidla dovolí, a jiný bonus nemá. Začátečník je specialista na 1.\u00a0úrovni.",
    ),
  },
  exchangeRate: {
    title: text("From one game to the other", "Převod mezi hrami"),
    meaning: text(
      "Bonuses convert by the ratio of the two rolls' standard deviations. A difficulty converts to the one whose chance in the other game is nearest, with no bonus in either.",
      "Bonusy se převádějí poměrem směrodatných odchylek obou hodů. Obtížnost se převádí na tu, která má v druhé hře nejbližší šanci, v obou bez bonusu.",
    ),
  },
  advantage: {
    title: text("Advantage (Hlídka only)", "Výhoda (jen Hlídka)"),
    meaning: text(
      `Rolling twice and keeping the better roll is shown for comparison. ${PERCENTAGE_POINTS.en}`,
      `Druhý hod je pro srovnání: hází se dvakrát a platí lepší výsledek. ${PERCENTAGE_POINTS.cs}`,
    ),
  },
  scale: {
    title: text("Rounding in the tables (DrD+ only)", "Zaokrouhlení v tabulkách (jen DrD+)"),
    meaning: text(
      "The tables turn a bonus into metres on a logarithmic scale, where each +1 should multiply by the same amount. The error is how far a printed value is from that exact one. The usual result is that of the median roll.",
      "Tabulky převádějí bonus na metry logaritmicky: každé +1 má hodnotu násobit stejným číslem. Odchylka říká, o kolik se tištěná hodnota liší od této přesné. Obvyklý výsledek odpovídá prostřednímu hodu (mediánu).",
    ),
  },
  races: {
    title: text("Races and professions (DrD+ only)", "Rasy a povolání (jen DrD+)"),
    meaning: text(
      "The mean chance of a man on level 1, before fate, with the two primary properties of his profession. A pairing stands out (*) if it is over two standard deviations from the mean of all.",
      "Průměrná šance muže na 1.\u00a0úrovni při hodu na dvě hlavní vlastnosti jeho povolání, bez bodů z osudu. Kombinace vybočuje (*), když je od průměru všech dál než dvě směrodatné odchylky.",
    ),
  },
} as const;

export type Measure = keyof typeof MEASURES;
