// What to change in an evening.
import { type Levers, type Sweep, tryLevers } from "@kostka/analysis";
import { mapRecord } from "@kostka/base";
import { type Adventure, adventureVariables, findVariable, type Lever, type Scene, sceneDocument } from "@kostka/rules";
import { newEvaluator } from "./evaluator.ts";
import { runOf, settingOf } from "./options.ts";
import { eveningJson } from "./play-json.ts";
import type { EveningLevers, Language, LeverOptions, Options } from "./types.ts";

export {
  EVENING_CHANCES,
  LEVER_WORDS,
  leverInWords,
  leversMethod,
  leversReport,
  leversTakeaway,
  shiftInWords,
  tellingLevers,
} from "@kostka/analysis";

/** Fewer than for one evening: there are dozens of levers, and paired trials need fewer to show a difference. */
const USUAL_TRIALS = 20_000;

/** Tries each small change by itself, for 20,000 evenings unless the options say otherwise. */
export async function findLevers(
  adventure: Adventure,
  options: Omit<LeverOptions, "levers" | "on"> & { on?: string },
): Promise<Levers> {
  const { on, signal, onProgress } = options;
  signal?.throwIfAborted();
  const { trials = USUAL_TRIALS, ...run } = runOf(options);
  return tryLevers(adventure, settingOf(options).rules, newEvaluator(), { ...run, trials, on, signal, onProgress });
}

/** What a lever does, for an editor that keeps its own copy of the adventure. Scenes are as a file holds them. */
export interface LeverEdit {
  readonly changed: readonly { readonly at: number; readonly before: object; readonly after: object }[];
  /** It goes before the scene that is at this index now. */
  readonly added?: { readonly at: number; readonly scene: object };
  /** The index of the member who stays at home. */
  readonly absent?: number;
}

/** `adventure` must be the one that the lever was found for. */
export function editOf(
  { applied, addedAt }: Pick<Lever, "applied" | "addedAt">,
  adventure: Adventure,
  language: Language,
): LeverEdit {
  const { party, obstacles } = applied(language);
  const written = (scene: Scene): object => JSON.parse(JSON.stringify(sceneDocument(scene)));
  const kept = obstacles.filter((_, at) => at !== addedAt);
  const absent = adventure.party.findIndex((member) => !party.includes(member));
  return {
    changed: adventure.obstacles.flatMap((scene, at) =>
      scene === kept[at] ? [] : [{ at, before: written(scene), after: written(kept[at]) }],
    ),
    ...(addedAt !== undefined && { added: { at: addedAt, scene: written(obstacles[addedAt]) } }),
    ...(absent >= 0 && { absent }),
  };
}

/** The edit that sets the value which meets a sweep's target. None if it is set already, or is a member's or a rule's. */
export function editOfTarget(
  { axes: [axis], runs, verdict }: Sweep,
  adventure: Adventure,
  options: Options,
): { words: string; edit: LeverEdit } | undefined {
  if (!verdict?.isMet) return undefined;
  const [at] = runs[verdict.run].at;
  if (at === axis.current) return undefined;
  const { rules, language } = settingOf(options);
  const base = { subject: adventure, rules };
  const { subject } = findVariable(adventureVariables(base), axis.name).set(base, axis.values[at]);
  const edit = editOf({ applied: () => ({ ...subject, party: adventure.party }) }, adventure, language);
  const isChanged = edit.changed.some(({ before, after }) => JSON.stringify(before) !== JSON.stringify(after));
  return isChanged ? { words: `${axis.label[language]} = ${axis.words[at][language]}`, edit } : undefined;
}

/** The levers as the library and `--json` give them. */
export function leversJson({ played, on, levers, warnings, assumptions }: Levers, language: Language): EveningLevers {
  return {
    ...eveningJson({ ...played, warnings, assumptions }, language),
    on,
    levers: levers.map(({ subject, scene, kind, change, chances, shift, interval, isNoise }) => ({
      subject,
      ...(scene !== undefined && { scene }),
      kind,
      change: change[language],
      chances: mapRecord(chances, ({ probability }) => probability),
      ...{ shift, interval, noise: isNoise },
    })),
  };
}
