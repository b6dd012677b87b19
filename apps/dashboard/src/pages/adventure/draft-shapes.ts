// The keys of a draft's scenes and actions. Files and the browser's storage hold the same ones, in different spellings.
import { fieldsOf, type Reader, readFlag } from "@kostka/base";
import type { SceneKind } from "@kostka/workbench/adventure";
import type {
  ActionDraft,
  ConditionDraft,
  EffectDraft,
  FoeDraft,
  Reference,
  Rollers,
  SceneDraft,
  Who,
} from "./draft.ts";

type Readers<T> = { readonly [Key in keyof T]?: Reader<T[Key]> };

/** Refuses any other key, so that nothing is dropped unseen. A key with no value stays missing. */
export function shape<T>(readers: Readers<T>): Reader<T> {
  return (value) => {
    const field = fieldsOf(value, Object.keys(readers));
    const entries = Object.entries(readers as Record<string, Reader<unknown>>).map(([key, read]) => [
      key,
      field(key, (given) => (given === undefined || given === null || given === "" ? undefined : read(given))),
    ]);
    return Object.fromEntries(entries.filter(([, read]) => read !== undefined));
  };
}

export function actionReader(words: Reader<string>): Reader<ActionDraft> {
  const rolls = { damage: words, heal: words, check: words, save: words };
  return shape<ActionDraft>({ name: words, ...rolls, uses: words, targets: words, half: readFlag });
}

/** How one source spells each kind of value. */
export interface Spelling {
  readonly words: Reader<string>;
  readonly share: Reader<string>;
  readonly opponent: Reader<string>;
  readonly scene: Reader<Reference>;
  readonly who: Reader<Who>;
  readonly rollers: Reader<Rollers>;
  readonly foes: Reader<readonly FoeDraft[]>;
}

export function sceneReader(spelling: Spelling): (kind: SceneKind, value: unknown) => SceneDraft {
  const { words, who, rollers } = spelling;
  const condition = { ifPassed: spelling.scene, ifFailed: spelling.scene, chance: spelling.share };
  const common = { name: words, ...condition, note: words };
  const harms = { damage: words, fall: words, surface: words, heal: words, breath: words };
  const effect = shape<EffectDraft>({ ...harms, unprepared: readFlag, end: readFlag });
  const ending = shape<EffectDraft>({ end: readFlag });
  const surprise: Reader<ConditionDraft | undefined> = (value) =>
    typeof value === "object" ? shape<ConditionDraft>(condition)(value) : readFlag(value) ? {} : undefined;
  const kinds: Record<SceneKind, Readers<SceneDraft>> = {
    check: {
      ...{ ...common, check: words, x: words, modifier: words, opponent: spelling.opponent },
      ...{ advantage: who, disadvantage: who, who: rollers, need: words, tries: words },
      ...{ onFailure: effect, onSuccess: effect },
    },
    fight: {
      ...{ ...common, fight: spelling.foes, partySurprised: surprise, foesSurprised: surprise, rounds: words },
      ...{ onFailure: ending, onSuccess: ending },
    },
    harm: { ...common, harm: effect, who: rollers },
    rest: { ...common, rest: words, restores: readFlag },
  };
  return (kind, value) => ({ ...shape(kinds[kind])(value), kind });
}
