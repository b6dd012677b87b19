// What an adventure or a suite says that its author means, under `expect`, and the chances that this may speak of.
import {
  type Choices,
  described,
  idsOf,
  isBlank,
  isRecord,
  type KostkaError,
  listOf,
  looseKey,
  nearest,
  numbered,
  quote,
  readWords,
  refuse,
  type Text,
  text,
} from "@kostka/base";
import * as v from "valibot";
import { readBound } from "./bound.ts";

/** In one adventure or suite. */
export const MOST_INTENTS = 1000;

/** YAML takes `death: <= 5%`, and a line on a scene called `Past: šipka`, for a key with its value. */
function asLines(entry: unknown): unknown[] {
  if (!isRecord(entry)) return [entry];
  return Object.entries(entry).map(([key, rest]) => (typeof rest === "string" ? `${key}: ${rest}` : entry));
}

/** The lines under `expect`, with nothing in them checked yet. */
export function readIntentLines(value: unknown): string[] | undefined {
  if (isBlank(value)) return undefined;
  const lines = [value].flat().flatMap(asLines);
  if (lines.length <= MOST_INTENTS) return listOf(readWords)(lines);
  throw refuse(
    "size-limit",
    `The limit is ${MOST_INTENTS} intents, and there are ${lines.length}.`,
    `Záměrů smí být nejvýše ${MOST_INTENTS}, a tady jich je ${lines.length}.`,
  );
}

/** Each stays as written. Subjects are looked up only by a check, so that a renamed scene does not stop a sheet. */
export const EXPECT = v.optional(
  described(
    (value): readonly string[] | undefined => {
      const lines = readIntentLines(value);
      listOf(readBound)(lines ?? []);
      return lines;
    },
    v.union([v.array(v.string()), v.string()]),
  ),
);

/** The chances of an adventure, by what they are of. All but a check's come from playing it. */
export const OUTCOMES_OF = {
  evening: {
    death: text("Someone dies", "Někdo zemře"),
    knockOut: text("Someone goes down or dies", "Někdo jde k zemi či zemře"),
    finished: text("The party finishes", "Družina dojde do konce"),
    defeat: text("Defeat", "Porážka"),
    ended: text("A scene ends the evening", "Večer ukončí některá scéna"),
  },
  scene: {
    passed: text("Played and passed", "Dojde na ni a vyjde"),
    reached: text("Played", "Dojde na ni"),
    death: text("Someone dies", "Někdo zemře"),
    knockOut: text("Someone goes down", "Někdo jde k zemi"),
  },
  member: {
    standing: text("Up at the end", "Na konci na nohou"),
    knockedOut: text("Goes down or dies", "Jde k zemi či zemře"),
    dead: text("Dies", "Zemře"),
  },
  check: {
    anyone: text("Anyone succeeds, in one try each", "Uspěje aspoň jeden, každý na jeden pokus"),
    everyone: text("Everyone succeeds, in one try each", "Uspějí všichni, každý na jeden pokus"),
  },
} as const;

/** The words that a Czech would try first. The names above are read too. */
const IN_CZECH: Readonly<Record<string, readonly string[]>> = {
  death: ["smrt"],
  dead: ["smrt"],
  knockOut: ["vyřazení", "bezvědomí", "někdo je vyřazen", "někdo omdlí či zemře"],
  knockedOut: ["vyřazení", "bezvědomí", "omdlí či zemře"],
  anyone: ["kdokoli"],
  everyone: ["všichni"],
};

type OutcomeOf<Kind extends keyof typeof OUTCOMES_OF> = keyof (typeof OUTCOMES_OF)[Kind];

/** One chance of an adventure. `scene` and `member` are positions. */
export type Subject =
  | { readonly of: "evening"; readonly outcome: OutcomeOf<"evening"> }
  | { readonly of: "scene"; readonly scene: number; readonly outcome: OutcomeOf<"scene"> }
  | { readonly of: "member"; readonly member: number; readonly outcome: OutcomeOf<"member"> }
  | { readonly of: "check"; readonly scene: number; readonly outcome: OutcomeOf<"check"> }
  | { readonly of: "roll"; readonly scene: number; readonly member: number };

/** What an adventure calls its scenes and its members. */
export interface Cast {
  readonly scenes: readonly { readonly name: string; readonly isCheck: boolean }[];
  readonly members: readonly string[];
}

/** The place of a name as written, or else of the only one that differs from it just in case, accents or spaces. */
export function placeOfName(name: string, names: readonly string[]): number | undefined {
  if (names.includes(name)) return names.indexOf(name);
  const key = looseKey(name);
  const alike = names.flatMap((other, index) => (looseKey(other) === key ? [index] : []));
  return alike.length === 1 ? alike[0] : undefined;
}

/** Each way to read `OWNER.OUTCOME`, the longest owner first. Either may hold dots. */
export function splitsOf(subject: string): [owner: string, outcome: string][] {
  return [...subject.matchAll(/\./g)]
    .slice(-20)
    .reverse()
    .map(({ index }) => [subject.slice(0, index).trim(), subject.slice(index + 1).trim()]);
}

/** The error for a subject that names nothing. */
export function unknownSubject(subject: string, guess: string, more: Text = text("", "")): KostkaError {
  const { en, cs } = quote(subject);
  return refuse(
    "unknown-subject",
    `There is no chance called ${en}. Did you mean "${guess}"?${more.en}`,
    `Šance ${cs} neexistuje. Nemá to být „${guess}“?${more.cs}`,
  );
}

function outcomeIn<Id extends string>(word: string, outcomes: Choices<Id>): Id | undefined {
  const isWord = (name: string): boolean => looseKey(name) === looseKey(word);
  return idsOf(outcomes).find((id) => [id, outcomes[id].en, outcomes[id].cs, ...(IN_CZECH[id] ?? [])].some(isWord));
}

/** Looks subjects up in one adventure, and writes them out. The second scene of a name is `Name #2`. */
export class Subjects {
  readonly #cast: Cast;
  readonly #scenes: readonly string[];

  constructor(cast: Cast) {
    this.#cast = cast;
    this.#scenes = numbered(cast.scenes.map(({ name }) => name));
  }

  /** Throws an error that names the nearest subject. */
  find(written: string): Subject {
    const outcome = outcomeIn(written, OUTCOMES_OF.evening);
    if (outcome) return { of: "evening", outcome };
    for (const [owner, word] of splitsOf(written)) {
      const found = this.#owned(owner, word);
      if (found) return found;
    }
    throw this.#unknown(written);
  }

  /** As a file spells it. */
  nameOf(subject: Subject): string {
    return [
      ...("scene" in subject ? [this.#scenes[subject.scene]] : []),
      ...("member" in subject ? [this.#cast.members[subject.member]] : []),
      ...("outcome" in subject ? [subject.outcome] : []),
    ].join(".");
  }

  /** For people: "Stráže: Played and passed". */
  wordsFor(subject: Subject): Text {
    if (subject.of === "roll") {
      const [scene, member] = [this.#scenes[subject.scene], this.#cast.members[subject.member]];
      return text(`${scene}: ${member} succeeds in one try`, `${scene}: ${member} uspěje na jeden pokus`);
    }
    const { en, cs } = (OUTCOMES_OF[subject.of] as Choices)[subject.outcome];
    if (subject.of === "evening") return text(en, cs);
    const owner = subject.of === "member" ? this.#cast.members[subject.member] : this.#scenes[subject.scene];
    return text(`${owner}: ${en}`, `${owner}: ${cs}`);
  }

  #owned(owner: string, word: string): Subject | undefined {
    const { scenes, members } = this.#cast;
    const [scene, member] = [placeOfName(owner, this.#scenes), placeOfName(owner, members)];
    const [ofScene, ofMember] = [outcomeIn(word, OUTCOMES_OF.scene), outcomeIn(word, OUTCOMES_OF.member)];
    if (scene !== undefined && ofScene) return { of: "scene", scene, outcome: ofScene };
    if (member !== undefined && ofMember) return { of: "member", member, outcome: ofMember };
    if (scene === undefined || !scenes[scene].isCheck) return undefined;
    const [ofCheck, roller] = [outcomeIn(word, OUTCOMES_OF.check), placeOfName(word, members)];
    if (ofCheck) return { of: "check", scene, outcome: ofCheck };
    return roller === undefined ? undefined : { of: "roll", scene, member: roller };
  }

  #outcomesOf(owner: string): string[] {
    const { scenes, members } = this.#cast;
    const scene = this.#scenes.indexOf(owner);
    return [
      ...(scene >= 0 ? idsOf(OUTCOMES_OF.scene) : []),
      ...(scenes[scene]?.isCheck ? [...idsOf(OUTCOMES_OF.check), ...members] : []),
      ...(members.includes(owner) ? idsOf(OUTCOMES_OF.member) : []),
    ];
  }

  #unknown(written: string): KostkaError {
    const owners = [...this.#scenes, ...this.#cast.members];
    const near = [...splitsOf(written), [written]].flatMap(([owner]) => nearest(owner, owners) ?? []);
    const guesses = near.flatMap((owner) => this.#outcomesOf(owner).map((outcome) => `${owner}.${outcome}`));
    const named = owners[placeOfName(written, owners) ?? -1];
    const whole = idsOf(OUTCOMES_OF.evening);
    const guess = named ? `${named}.${this.#outcomesOf(named)[0]}` : nearest(written, [...whole, ...guesses]);
    const owner = near.find((it) => guess?.startsWith(`${it}.`));
    const known = (owner === undefined ? whole : this.#outcomesOf(owner)).slice(0, 12);
    const { evening, scene, member, check } = OUTCOMES_OF;
    const names: Choices = owner === undefined ? evening : { ...scene, ...member, ...check };
    const inCzech = known.map((word) =>
      Object.hasOwn(names, word) ? `${names[word].cs.toLowerCase()} (${word})` : word,
    );
    const [en, cs] = [known.join(", "), inCzech.join("; ")];
    const more =
      owner === undefined
        ? text(` The whole evening has ${en}.`, ` U celého večera lze hlídat: ${cs}.`)
        : text(` "${owner}" has ${en}.`, ` U „${owner}“ lze hlídat: ${cs}.`);
    return unknownSubject(written, guess ?? whole[0], more);
  }
}
