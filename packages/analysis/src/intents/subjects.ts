// From an intent to its chance: exact, or counted in the trials of a simulation.
import { type Chance, inEach, nearest, refuse, type Text, text, unwrap, within } from "@kostka/base";
import {
  about,
  type Bound,
  isObstacle,
  placeOfName,
  readBound,
  type Subject,
  Subjects,
  splitsOf,
  unknownSubject,
} from "@kostka/rules";
import type { Outcome } from "../diff/cut-points.ts";
import type { Runs } from "../diff/runs.ts";
import { AdventureOdds, inSource, type Source, type SourceOdds, type SuiteOdds } from "../diff/source-odds.ts";
import { type CaseResults, chancesOfCase, reachesOfCase, type SolvedCase } from "../diff/suite-case.ts";
import { nameOutcomes } from "../outcomes.ts";
import type { Played, Share } from "../play/played.ts";
import type { Count, Intent } from "./verdict.ts";

/** What one more simulation adds. `played` are all its trials, of which a condition may leave the count fewer. */
export interface Sample extends Count {
  readonly played: number;
  readonly warnings: readonly Text[];
}

/** With no `trials`, as many as the gate takes by default. Intents that ask for the same simulation share it. */
type Sampler = (runs: Runs, seed: number, trials: number | undefined) => Promise<Sample>;

type Found = Pick<Intent, "words"> & { readonly warnings: readonly Text[] } & (
    | { readonly exact: Chance }
    | { readonly sample: Sampler }
  );

/** An intent whose subject was found. */
export type Claim = Intent & Found & { readonly from: Source; readonly index: number };

type PlayedSubject = Exclude<Subject, { of: "check" | "roll" }>;

function shareOf(subject: PlayedSubject, { chances, scenes, party }: Played): Share {
  if (subject.of === "evening") return chances[subject.outcome];
  return subject.of === "scene" ? scenes[subject.scene][subject.outcome] : party[subject.member][subject.outcome];
}

/** Such an intent would hold whatever the adventure does. */
function idleWarnings(subject: PlayedSubject, { party }: Played, written: string): Text[] {
  const members = subject.of === "member" ? [party[subject.member]] : party;
  const isOfDeath = ["death", "dead"].includes(subject.outcome);
  const isOfFalling = ["knockOut", "knockedOut", "standing", "defeat"].includes(subject.outcome);
  if (members.some(({ canDie, points }) => (isOfDeath ? canDie : !isOfFalling || points !== undefined))) return [];
  const sentence = text(
    "The numbers to work this out are missing, so the intent says nothing.",
    "Na výpočet chybějí čísla, takže záměr nic nehlídá.",
  );
  return [about(written, sentence)];
}

function exactChanceOf(subject: Exclude<Subject, PlayedSubject>, odds: AdventureOdds): Chance {
  const { rows, problems } = odds.sheet();
  const { cells, atLeast } = rows.find(({ index }) => index === subject.scene) ?? {};
  const chance =
    subject.of === "roll" ? cells?.[subject.member]?.success : atLeast?.at(subject.outcome === "anyone" ? 0 : -1);
  return chance ?? unwrap({ problem: problems[0] });
}

function namesakeWarnings(subject: Subject, { source: { content } }: AdventureOdds): Text[] {
  if (!("scene" in subject)) return [];
  const { name } = content.obstacles[subject.scene];
  const places = content.obstacles.flatMap((scene, index) => (scene.name === name ? [index] : []));
  const sentence = text(
    `Several scenes are called “${name}”, and an intent with that name is of the first. The second is “${name} #2”.`,
    `Scén s názvem „${name}“ je víc a záměr se týká první z nich. Druhá je „${name} #2“.`,
  );
  return places.length > 1 && places[0] === subject.scene ? [sentence] : [];
}

type Finder = (bound: Bound, at: <T>(work: () => T) => T) => Found;

function inAdventure(odds: AdventureOdds): Finder {
  const { party, obstacles } = odds.source.content;
  const subjects = new Subjects({
    scenes: obstacles.map((scene) => ({ name: scene.name, isCheck: isObstacle(scene) })),
    members: party.map(({ name }) => name),
  });
  return (bound, at) => {
    const subject = at(() => subjects.find(bound.subject));
    const [words, warnings] = [subjects.wordsFor(subject), namesakeWarnings(subject, odds)];
    if (subject.of === "check" || subject.of === "roll") {
      const exact = exactChanceOf(subject, odds);
      return { words, exact, warnings: [...warnings, ...odds.sheet().warnings] };
    }
    const sample: Sampler = async (runs, seed, trials = odds.usualTrials) => {
      const played = await odds.played(runs, trials, seed);
      return {
        ...{ hits: Math.round(shareOf(subject, played).probability * trials), trials, played: trials },
        warnings: [...played.warnings, ...idleWarnings(subject, played, bound.subject)],
      };
    };
    return { words, warnings, sample };
  };
}

const UNKNOWN: Chance = { probability: 0, possible: true, certain: false };

/** A case's chances. With no results it gives their names alone, which the program tells without being run. */
function outcomesOf({ plan, program }: SolvedCase, results?: CaseResults): Outcome[] {
  const blank = program.outputs.map(({ yesNo }) => (yesNo ? { yes: UNKNOWN, no: UNKNOWN } : undefined));
  const known = results ?? nameOutcomes(program.outputs, blank);
  return [...chancesOfCase(plan, known), ...reachesOfCase(plan, known).slice(1)];
}

function unknownInSuite(odds: SuiteOdds, subject: string, at: <T>(work: () => T) => T): never {
  const names = odds.source.content.cases.map(({ name }) => name);
  const owners = [subject, ...splitsOf(subject).map(([owner]) => owner)];
  const named = owners.map((owner) => placeOfName(owner, names)).find((place) => place !== undefined);
  const index = named ?? names.indexOf(nearest(owners[1] ?? subject, names) ?? names[0]);
  const [name, keys] = [names[index], outcomesOf(odds.solved(index)).map(({ key }) => key)];
  const guess = nearest(
    subject,
    keys.map((key) => `${name}.${key}`),
  );
  const known = keys.slice(0, 12).join(", ");
  return at(() => {
    if (guess) throw unknownSubject(subject, guess, text(` "${name}" has ${known}.`, ` „${name}“ má: ${known}.`));
    throw refuse(
      "unknown-subject",
      `"${subject}" is no chance. The case "${name}" gives only a number: ask it a question, such as 2k6 >= 9.`,
      `„${subject}“ není šance. Případ „${name}“ dává jen číslo: udělejte z něj otázku, třeba 2k6 >= 9.`,
    );
  });
}

/** The error for a chance under a condition that never holds. */
export function neverGiven(subject: string): Error {
  return refuse(
    "never-given",
    `The condition of "${subject}" never held, so its chance cannot be worked out.`,
    `Podmínka pro „${subject}“ ani jednou neplatila, takže šanci nelze určit.`,
  );
}

function inSuite(odds: SuiteOdds): Finder {
  const names = odds.source.content.cases.map(({ name }) => name);
  return ({ subject }, at) => {
    for (const [owner, word] of splitsOf(subject)) {
      const index = placeOfName(owner, names);
      if (index === undefined) continue;
      const solved = odds.solved(index);
      const named = outcomesOf(solved);
      const keys = named.map(({ key }) => key);
      const spellings = [keys, named.map(({ label }) => label.en), named.map(({ label }) => label.cs)];
      const [place] = spellings.flatMap((words) => placeOfName(word, words) ?? []);
      if (place === undefined) continue;
      const outcomeIn = (results: CaseResults): Outcome | undefined =>
        outcomesOf(solved, results).find(({ key }) => key === keys[place]);
      const words = inEach((language) => `${names[index]}: ${named[place].label[language]}`);
      const warnings = (solved.plan.warnings ?? []).map((it) => about(names[index], it));
      if (solved.exact) {
        const exact = outcomeIn(solved.exact)?.chance;
        if (exact) return { words, warnings, exact };
        at(() => {
          throw neverGiven(subject);
        });
      }
      const sample: Sampler = async (runs, seed, wanted) => {
        const results = await odds.simulated(runs, index, wanted ?? "auto", seed);
        const { chance = UNKNOWN, trials = 0 } = outcomeIn(results) ?? {};
        return { hits: Math.round(chance.probability * trials), trials, played: results.trials, warnings: [] };
      };
      return { words, warnings, sample };
    }
    return unknownInSuite(odds, subject, at);
  };
}

/** The source's intents with their subjects found. An unknown one is an error that names the nearest. */
export function claimsOf(odds: SourceOdds): Claim[] {
  const { source: from } = odds;
  const find = odds instanceof AdventureOdds ? inAdventure(odds) : inSuite(odds);
  return inSource(from, () =>
    (from.content.expect ?? []).map((intent, index) => {
      const at = <T>(work: () => T): T => within({ path: ["expect", index] }, work);
      const bound = at(() => readBound(intent));
      return { source: from.name, intent, bound, from, index, ...find(bound, at) };
    }),
  );
}
