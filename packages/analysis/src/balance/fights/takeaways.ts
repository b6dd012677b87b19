// What each measure of fights shows, in sentences made from its numbers.
import {
  formatChanceBriefly,
  formatCount,
  formatNumber,
  formatPercent,
  idsOf,
  type Language,
  type Noun,
  sayIn,
  type Text,
  text,
} from "@kostka/base";
import type { FightNumber, Strength } from "@kostka/rules";
import type { Outnumbered } from "./numbers.ts";
import type { FightWorth, PointWorth } from "./point-worth.ts";
import type { WeaponBalance } from "./weapons.ts";

/** The three fighters whom each weapon is tried on. */
export const STRENGTHS: Readonly<Record<Strength, Text>> = {
  weak: text("weak", "slabý"),
  middling: text("middling", "průměrný"),
  strong: text("strong", "silný"),
};

const TO_NUMBER: Readonly<Record<FightNumber, Text>> = {
  attack: text("to attack", "k útoku"),
  defense: text("to defence", "k obraně"),
  damage: text("to damage", "ke zranění"),
  order: text("to the roll for order", "k hodu na pořadí"),
};

const MOST_NAMED = 4;
const WEAPON: Noun = { en: ["weapon", "weapons"], cs: ["zbraň", "zbraně", "zbraní", "zbraně"] };

/** "+1 to attack". */
export const plusOne = (id: FightNumber, language: Language): string => `+1\u00a0${TO_NUMBER[id][language]}`;

/** The hit points or Odl that do as much as the point. */
export function sameAsInWords({ sameAs }: PointWorth, { stamina }: FightWorth, unit: Noun, language: Language): string {
  if (sameAs !== null) return formatCount(sameAs, unit, language, 1);
  return `${text("over", "přes")[language]} ${formatCount(stamina[stamina.length - 1].more, unit, language)}`;
}

export function worthTakeaway(worth: FightWorth, unit: Noun, language: Language): string {
  const say = sayIn(language);
  const { points } = worth;
  const ranked = idsOf(points).sort((a, b) => points[b].chance - points[a].chance);
  const isNoise = (id: FightNumber): boolean => points[id].interval[0] <= 0.5 && points[id].interval[1] >= 0.5;
  const moved = ranked
    .filter((id) => !isNoise(id))
    .map((id) => {
      const same = sameAsInWords(points[id], worth, unit, language);
      const price = points[id].gain > 0 ? say(` (worth ${same})`, ` (jako ${same} navíc)`) : "";
      return `${formatPercent(points[id].chance, language)} ${say("with", "s")} ${plusOne(id, language)}${price}`;
    })
    .join(", ");
  const idle = ranked
    .filter(isNoise)
    .map((id) => plusOne(id, language))
    .join(", ");
  return [
    moved &&
      say(
        `An even duel goes from 50\u00a0% to ${moved}.`,
        `Šance ve vyrovnaném souboji se z 50\u00a0% změní na ${moved}.`,
      ),
    idle && say(`No measurable change: ${idle}.`, `Bez měřitelného vlivu: ${idle}.`),
  ]
    .filter(Boolean)
    .join(" ");
}

export function weaponNames({ ranking }: WeaponBalance, ids: readonly string[], language: Language): string[] {
  return ids.flatMap((id) => ranking.find((it) => it.id === id)?.name[language] ?? []);
}

/** "weak: spear (83 %); middling: pike (80 %) or halberd (80 %), too close to call; …" */
export function leadersInWords(weapons: WeaponBalance, key: "best" | "bestOneHanded", language: Language): string {
  const say = sayIn(language);
  return idsOf(STRENGTHS)
    .map((strength) => {
      const ids = weapons[key][strength];
      const who = say(`for a ${STRENGTHS[strength].en} fighter`, `${STRENGTHS[strength].cs} bojovník –`);
      const tie = ids.length > 1 ? say(", too close to call", ", rozdíl je neměřitelný") : "";
      if (ids.length > MOST_NAMED) return `${who} ${formatCount(ids.length, WEAPON, language)}${tie}`;
      const named = ids.flatMap((id) => {
        const { name, scores } = weapons.ranking.find((it) => it.id === id) ?? {};
        const score = scores?.[strength];
        return name && score ? `${name[language]} (${formatPercent(score.chance, language, 0)})` : [];
      });
      return `${who} ${named.join(say(" or ", " nebo ")) || say("none", "žádná")}${tie}`;
    })
    .join("; ");
}

export function weaponsTakeaway(weapons: WeaponBalance, language: Language): string {
  const say = sayIn(language);
  const { ranking, best, alwaysBest, neverBest } = weapons;
  const names =
    alwaysBest.length > MOST_NAMED
      ? formatCount(alwaysBest.length, WEAPON, language)
      : weaponNames(weapons, alwaysBest, language).join(", ");
  const lead = Object.values(best).every(({ length }) => length === 1)
    ? say("Always the best", "Vždy nejlepší")
    : say("Always the best, or too close to it to call", "Vždy nejlepší, nebo od nejlepší k nerozeznání");
  const always = names ? `${lead}: ${names}` : say("No weapon is always the best", "Žádná zbraň není nejlepší vždy");
  const leaders = leadersInWords(weapons, "best", language);
  return say(
    `The weapon with the best chance to win: ${leaders}. ${always}. Never the best: ${neverBest.length} of ${ranking.length}.`,
    `Zbraň s největší šancí na výhru: ${leaders}. ${always}. Nikdy nejlepší: ${formatCount(neverBest.length, WEAPON, language)} (všech je ${ranking.length}).`,
  );
}

/** The fight of a row that comes nearest to even. */
export function nearestEven({ against, evenAt }: Outnumbered): Outnumbered["against"][number] | undefined {
  return against.find(({ foes }) => evenAt !== null && foes === Math.round(evenAt));
}

export function numbersTakeaway(rows: readonly Outnumbered[], language: Language): string {
  const say = sayIn(language);
  const counts = rows
    .filter(({ weakerBy }) => weakerBy > 0)
    .map((row, index) => {
      const { weakerBy, evenAt, against } = row;
      const count = evenAt === null ? `${say("over", "přes")} ${against.length}` : formatNumber(evenAt, language, 1);
      const draws = (nearestEven(row)?.drawn ?? 0) > 0.5 ? say(" (mostly draws)", " (většinou nerozhodně)") : "";
      return index === 0
        ? say(`${count} if they are weaker by ${weakerBy}${draws}`, `${count}, jsou-li slabší o ${weakerBy}${draws}`)
        : say(`${count} if by ${weakerBy}${draws}`, `${count} při rozdílu ${weakerBy}${draws}`);
    })
    .join("; ");
  const pair = formatChanceBriefly(
    { probability: rows[0].against[1].chance, possible: true, certain: false },
    language,
  );
  return say(
    `Foes that make an even fight for one fighter: ${counts}. Against two equals the fighter's chance is ${pair}.`,
    `Počet protivníků, s nimiž má jeden bojovník vyrovnaný boj: ${counts}. Proti dvěma sobě rovným má šanci ${pair}.`,
  );
}
