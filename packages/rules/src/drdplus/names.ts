import { idsOf, readChoice, type Text, text, verbatim } from "@kostka/base";

/** The six base properties, in the order of a character sheet. */
export const PROPERTIES = {
  strength: text("Strength", "Síla"),
  agility: text("Agility", "Obratnost"),
  knack: text("Knack", "Zručnost"),
  will: text("Will", "Vůle"),
  intelligence: text("Intelligence", "Inteligence"),
  charisma: verbatim("Charisma"),
} as const;
export type Property = keyof typeof PROPERTIES;
/** Their ids, in the same order. */
export const PROPERTY_IDS: readonly Property[] = idsOf(PROPERTIES);

/** The properties that follow from the base ones. */
export const DERIVED = {
  toughness: text("Toughness", "Odolnost"),
  endurance: text("Endurance", "Výdrž"),
  speed: text("Speed", "Rychlost"),
  senses: text("Senses", "Smysly"),
  size: text("Size", "Velikost"),
  bodyWeight: text("Body weight", "Hmotnost"),
  beauty: text("Beauty", "Krása"),
  dangerousness: text("Dangerousness", "Nebezpečnost"),
  dignity: text("Dignity", "Důstojnost"),
  fight: text("Fight", "Boj"),
  attack: text("Attack", "Útok"),
  defense: text("Defence", "Obrana"),
  shooting: text("Shooting", "Střelba"),
  woundLimit: text("Wound limit", "Mez zranění"),
  fatigueLimit: text("Fatigue limit", "Mez únavy"),
} as const;
export type Derived = keyof typeof DERIVED;

/** As checks print them, in both languages. Boj and the like have none. */
export const ABBREVIATIONS: Readonly<Record<Property, string> & Partial<Record<Derived, string>>> = {
  strength: "Sil",
  agility: "Obr",
  knack: "Zrč",
  will: "Vol",
  intelligence: "Int",
  charisma: "Chr",
  toughness: "Odl",
  endurance: "Vdr",
  speed: "Rch",
  senses: "Sms",
  size: "Vel",
  bodyWeight: "HmP",
  beauty: "Krs",
  dangerousness: "Nbz",
  dignity: "Dst",
};

export function readProperty(value: unknown): Property {
  return readChoice(value, PROPERTIES, Object.fromEntries(PROPERTY_IDS.map((id) => [ABBREVIATIONS[id], id])));
}

/** A woman's properties differ by the setting `women`. */
export const SEXES = { male: text("man", "muž"), female: text("woman", "žena") } as const;

export type People = "human" | "elf" | "dwarf" | "hobbit" | "kroll" | "orc";

function race(
  people: People,
  en: string,
  cs: string,
  outcast = false,
): { people: People; name: Text; outcast: boolean } {
  return { people, name: text(en, cs), outcast };
}

/** Playing an outcast race needs the game master's consent. */
export const RACES = {
  human: race("human", "human", "člověk"),
  highlander: race("human", "highlander", "horal"),
  elf: race("elf", "elf", "elf"),
  "green-elf": race("elf", "green elf", "zelený elf"),
  "dark-elf": race("elf", "dark elf", "temný elf", true),
  dwarf: race("dwarf", "dwarf", "trpaslík"),
  "wood-dwarf": race("dwarf", "wood dwarf", "lesní trpaslík"),
  "mountain-dwarf": race("dwarf", "mountain dwarf", "horský trpaslík"),
  hobbit: race("hobbit", "hobbit", "hobit"),
  kroll: race("kroll", "kroll", "kroll"),
  "wild-kroll": race("kroll", "wild kroll", "divoký kroll", true),
  orc: race("orc", "orc", "skřet", true),
  skurut: race("orc", "skurut", "skurut", true),
  goblin: race("orc", "goblin", "goblin", true),
} as const;
export type Race = keyof typeof RACES;

/** The books pair the professions by how they are played. */
export const PROFESSION_GROUPS = {
  action: text("action", "akční"),
  planning: text("planning", "plánovací"),
  rolePlaying: text("role-playing", "na hraní role"),
} as const;

interface ProfessionInfo {
  readonly name: Text;
  readonly group: keyof typeof PROFESSION_GROUPS;
  readonly primary: readonly [Property, Property];
  /** Averaged with Agility to give Fight. */
  readonly fightsWith: Property;
  readonly specialisations: Readonly<Record<string, Text>>;
}

export type Profession = "fighter" | "thief" | "ranger" | "wizard" | "theurgist" | "priest";

/** What no house rule changes about each profession. */
export const PROFESSIONS: Readonly<Record<Profession, ProfessionInfo>> = {
  fighter: {
    name: text("fighter", "bojovník"),
    group: "action",
    primary: ["strength", "agility"],
    fightsWith: "agility",
    specialisations: {
      swordsman: text("swordsman", "šermíř"),
      gladiator: text("gladiator", "gladiátor"),
      barbarian: text("barbarian", "barbar"),
      knight: text("knight", "rytíř"),
      condottiere: text("condottiere", "kondotiér"),
      brawler: text("brawler", "bijec"),
    },
  },
  thief: {
    name: text("thief", "zloděj"),
    group: "planning",
    primary: ["agility", "knack"],
    fightsWith: "knack",
    specialisations: {
      movement: text("movement", "pohyb"),
      deftness: text("deftness", "šikovnost"),
      communication: text("communication", "komunikace"),
      combat: text("combat", "boj"),
    },
  },
  ranger: {
    name: text("ranger", "hraničář"),
    group: "rolePlaying",
    primary: ["strength", "knack"],
    fightsWith: "knack",
    specialisations: {
      magic: text("magic", "magie"),
      combat: text("combat", "boj"),
      totems: text("totems", "totemy"),
      nature: text("nature", "příroda"),
      animals: text("animals", "zvířata"),
      elements: text("elements", "živly"),
    },
  },
  wizard: {
    name: text("wizard", "čaroděj"),
    group: "action",
    primary: ["will", "intelligence"],
    fightsWith: "intelligence",
    specialisations: {
      "space-time": text("space-time magic", "časoprostorová"),
      energy: text("energy magic", "energetická"),
      material: text("material magic", "materiální"),
      investigative: text("investigative magic", "investigativní"),
      mental: text("mental magic", "mentální"),
      vital: text("vital magic", "vitální"),
    },
  },
  theurgist: {
    name: text("theurgist", "theurg"),
    group: "planning",
    primary: ["intelligence", "charisma"],
    fightsWith: "intelligence",
    specialisations: {
      "astral-world": text("astral world", "astrální svět"),
      "mental-world": text("mental world", "duševní svět"),
      formulas: text("formulas", "theurgické formule"),
      demonology: text("demonology", "démonologie"),
    },
  },
  priest: {
    name: text("priest", "kněz"),
    group: "rolePlaying",
    primary: ["will", "charisma"],
    fightsWith: "charisma",
    specialisations: {
      evil: text("evil", "zlo"),
      good: text("good", "dobro"),
      order: text("order", "řád"),
      chaos: text("chaos", "chaos"),
      death: text("death", "smrt"),
      life: text("life", "život"),
    },
  },
};

/** The ways to divide a new character between properties and background. */
export const FATES = {
  exceptional: text("exceptional properties", "výjimečné vlastnosti"),
  combination: text("combination", "kombinace"),
  background: text("good background", "dobré zázemí"),
} as const;
export type Fate = keyof typeof FATES;

/** By the background points spent on origin. */
export const ORIGINS: readonly Text[] = [
  text("foundling", "nalezenec"),
  text("orphan", "sirotek"),
  text("incomplete family", "z neúplné rodiny"),
  text("doubtful family", "z pochybné rodiny"),
  text("modest family", "ze skromné rodiny"),
  text("wealthy family", "z bohaté rodiny"),
  text("wealthy, influential family", "z bohaté a vlivné rodiny"),
  text("noble", "šlechtic"),
  text("noble of a powerful house", "šlechtic z mocného rodu"),
];

/** In Czech they agree with "dovednost". */
export const SKILL_TYPES = {
  physical: text("physical", "fyzická"),
  psychical: text("psychical", "psychická"),
  combined: text("combined", "kombinovaná"),
} as const;
export type SkillType = keyof typeof SKILL_TYPES;

/** The same as they stand with points, which in Czech is another form. */
export const SKILL_POINT_TYPES: Readonly<Record<SkillType, Text>> = {
  physical: text("physical", "fyzické"),
  psychical: text("psychical", "psychické"),
  combined: text("combined", "kombinované"),
};

export const EXPERIENCE_CATEGORIES = {
  role: text("Playing the role", "Hraní postavy"),
  obstacles: text("Solving obstacles", "Řešení překážek"),
  abilities: text("Using abilities", "Použití schopností"),
  party: text("Helping the party", "Pomoc družině"),
  game: text("Adding to the game", "Přispění ke hře"),
} as const;
