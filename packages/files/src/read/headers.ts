// What a table's column is for, told by the words in its header, in either language.
import { anyOf, idsOf, mapRecord, wordsOf } from "@kostka/base";
import { headsAttribute, isNoteWord, memberField } from "@kostka/rules";

/** Longer text is no header. Saying so at once matters, since every cell of a table is asked. */
const LONGEST_HEADER = 50;

const RULE_WORDS = {
  x: anyOf("x obtížnost* obt nebezpečnost* nebezpečí difficulty danger dc"),
  modifier: anyOf("oprav* úprav* modifi* mod bonus*"),
  penalty: anyOf("postih* malus penalty"),
  advantage: anyOf("výhod* advantage adv"),
  disadvantage: anyOf("nevýhod* disadvantage disadv"),
  opponent: anyOf("protivník* soupeř* opponent"),
  damage: anyOf("zranění zran poškození damage dmg"),
  fall: anyOf("pád pádu pády fall"),
  skill: anyOf("dovednost* skill*"),
  attribute: anyOf("atribut* vlastnost* attribute*"),
  check: anyOf("hod hodu hody ověř* zkouška check roll test"),
};

/** These go by the whole header, since their words are common in other headers. */
const SCENE_HEADERS = {
  who: ["who", "who rolls", "kdo hází"],
  need: ["need", "successes needed", "potřeba úspěchů", "počet úspěchů"],
  tries: ["tries", "attempts", "pokusy", "pokusů", "počet pokusů"],
  ifPassed: ["if passed", "po zdolání"],
  ifFailed: ["if failed", "po nezdolání"],
  chance: ["chance", "šance výskytu"],
  surface: ["surface", "povrch"],
};

/** In older tables these are remarks, such as the chance of success. */
const DOUBTFUL_HEADERS = new Map([
  ["kdo", "Kdo hází"],
  ["sance", "Šance výskytu"],
  ["potreba", "Potřeba úspěchů"],
]);

const phraseOf = (header: string): string => wordsOf(header).join(" ");

/** The header that would make such a column count. */
export const clearerHeader = (header: string): string | undefined => DOUBTFUL_HEADERS.get(phraseOf(header));

const sceneField = (header: string): keyof typeof SCENE_HEADERS | undefined =>
  idsOf(SCENE_HEADERS).find((field) => SCENE_PHRASES[field].includes(phraseOf(header)));
const SCENE_PHRASES = mapRecord(SCENE_HEADERS, (headers) => headers.map(phraseOf));

export type ObstacleField = keyof typeof RULE_WORDS | keyof typeof SCENE_HEADERS | "name" | "note";

/** Where a header has words of two kinds, these second ones only qualify the first. */
const QUALIFIES: readonly (readonly [ObstacleField, ObstacleField])[] = [
  ["damage", "fall"],
  ["modifier", "penalty"],
  ["skill", "attribute"],
];

const isFailure = anyOf("neúspěch* selhání následek následky failure fail failed");
const isFiller = anyOf(
  `pro kdo komu má mají při za z ze od k ke na v u a pj gm s the of on for to who has if in or nebo výška height sáh* sázích
   fathom* život* hp kostky dice hodnot* value* stats překonání překážk* obstacle`,
);
const isKind = anyOf("typ druh type kind");
const isName = anyOf("název jméno name");
const isThingNamed = anyOf("překážk* obstacle scén* scene past pasti trap úkol task situace výzva challenge encounter");

export interface ObstacleColumn {
  readonly field: ObstacleField;
  /** The header is that one word, so there is no doubt what was meant. */
  readonly isPlain: boolean;
  /** The header speaks only of failing, so its dice may count anything. */
  readonly isVague?: boolean;
}

const headerWords = (header: string): string[] =>
  header.length <= LONGEST_HEADER && /\p{L}/u.test(header) ? wordsOf(header) : [];

export function obstacleColumn(header: string): ObstacleColumn | undefined {
  const words = headerWords(header);
  const isPlain = words.length === 1;
  if (words.length === 0) return undefined;
  const ofScene = sceneField(header);
  // With a space in it, "if failed" has always headed the damage.
  if (ofScene && !/^if failed$/i.test(header)) return { field: ofScene, isPlain: false };
  if (words.some(isNoteWord)) return { field: "note", isPlain };
  if (words.every((word) => isName(word) || isThingNamed(word))) return { field: "name", isPlain: words.some(isName) };
  const fields = idsOf(RULE_WORDS).filter((field) => words.some(RULE_WORDS[field]));
  const isKnown = (word: string): boolean =>
    isFiller(word) || isFailure(word) || fields.some((field) => RULE_WORDS[field](word));
  if (!words.every(isKnown)) return undefined;
  const [field, ...others] = fields;
  if (field === undefined)
    return words.some(isFailure) ? { field: "damage", isPlain: false, isVague: true } : undefined;
  // What follows a failure does not change the roll.
  if (words.some(isFailure) && field !== "damage" && field !== "fall") return undefined;
  const isClear = others.every((it) => it === "check" || QUALIFIES.some(([a, b]) => a === field && b === it));
  return isClear ? { field, isPlain } : undefined;
}

/** Whether the header speaks of a rule, though perhaps not of one that Kostka knows. */
export function soundsLikeRule(header: string): boolean {
  const words = headerWords(header);
  if (words.length > 0 && sceneField(header)) return true;
  return !words.some(isKind) && words.some((word) => Object.values(RULE_WORDS).some((is) => is(word)));
}

export const USUAL_OBSTACLE_HEADERS: readonly string[] =
  `name název překážka obstacle jméno check hod ověření roll obtížnost
  difficulty nebezpečnost modifier oprava modifikátor úprava advantage výhoda disadvantage nevýhoda opponent protivník
  soupeř fall pád damage zranění poškození`.split(/\s+/);

export const isNameHeader = (header: string): boolean =>
  header.length <= LONGEST_HEADER && memberField(header)?.field === "name";

/** Hit points, or an attribute of either game. */
export function isStatHeader(header: string): boolean {
  return headerWords(header).length > 0 && (memberField(header)?.field === "hitPoints" || headsAttribute(header));
}

const isTotalWord = anyOf(
  "celkem celkov* dohromady nejlepší nejhorší nejvyšší nejnižší best worst highest lowest součet suma průměr* medián maximum minimum ø total* sum average avg mean median",
);
const isOfParty = anyOf("družin* skupin* postav* za na všech hodnot* party group team of the per value*");

/** `Celkem`, `Průměr družiny`, `Party average`. */
export function isTotalLabel(name: string): boolean {
  const words = headerWords(name);
  return words.some(isTotalWord) && words.every((word) => isTotalWord(word) || isOfParty(word));
}

/** Drops the colon or the star that a header may end with. */
export function cleanHeader(header: string): string {
  return header.trim().replace(/[:*]$/, "").trim().replace(/\s+/g, " ");
}
