import { text } from "@kostka/base";
import { flag, oneOf, type ValuesOf, whole } from "./setting.ts";
import { underTopic } from "./topics.ts";

export const TARGETS = {
  weakest: text("the one with the fewest points left", "toho, komu zbývá nejméně"),
  random: text("one at random", "náhodného"),
  first: text("the first listed", "prvního v pořadí"),
} as const;

const { weakest, random, first } = TARGETS;

/** The setting `duelRounds` of a game that has a duel. */
export const DUEL_LENGTH = whole(
  30,
  "assumed",
  text("Rounds after which a duel is a draw", "Počet kol, po němž souboj končí nerozhodně"),
  1,
);

/** How a fight of many is run. No book settles these, so every game that can be played has them among its settings. */
export const FIGHT_SETTINGS = underTopic("tactics", {
  fightRounds: whole(
    30,
    "assumed",
    text("Rounds after which a fight is given up", "Po kolika kolech boj končí bez vítěze"),
    1,
  ),
  partyTarget: oneOf("assumed", text("Of the foes, a member attacks", "Postava si z protivníků vybere"), TARGETS),
  foeTarget: oneOf("assumed", text("Of the members, a foe attacks", "Protivník si z družiny vybere"), {
    random,
    weakest,
    first,
  }),
  frontRowShields: flag(
    true,
    "assumed",
    text("The front row keeps close combat from the back row", "Přední řada kryje zadní před bojem zblízka"),
  ),
  startsLoaded: flag(true, "assumed", text("A fight starts with weapons loaded", "Boj začíná s nabitými zbraněmi")),
  surprisedAct: flag(
    false,
    "assumed",
    text("A surprised side acts in the first round", "Překvapená strana v prvním kole jedná"),
  ),
  healAt: whole(
    50,
    "assumed",
    text(
      "An ally is healed when this per cent of points is left, or less",
      "Spojenec se léčí, když mu zbývá nejvýše tolik procent bodů",
    ),
    0,
    99,
  ),
  restHeals: whole(
    2,
    "assumed",
    text("Points healed by a suggested rest before a fight", "Kolik bodů léčí navržený odpočinek před bojem"),
  ),
  healsBetweenScenes: flag(true, "assumed", text("The party heals after each scene", "Družina se léčí po každé scéně")),
});

export type FightRules = ValuesOf<typeof FIGHT_SETTINGS>;
