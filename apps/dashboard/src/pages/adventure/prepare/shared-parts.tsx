// The fields that several kinds of scene, and fighters, have in common.
import { attempt, formatCount, formatPercent, idsOf, toNumber } from "@kostka/base";
import { GROUPS, readObstacle } from "@kostka/workbench/adventure";
import type { GameSystem } from "@kostka/workbench/catalogue";
import { language, say, translate } from "../../../state/preferences.ts";
import { CheckField, ProblemNote } from "../../../ui/fields.tsx";
import type { ConditionDraft, EffectDraft, OnScenes, Reference, SceneDraft, Who } from "../draft.ts";
import { type Editing, inside, under } from "./editor.ts";
import { choicePart, example, flagPart, inSentence, onlyIf, type Part, type Section, textPart } from "./parts.tsx";

/** What a scene's fields may point at. */
export interface Surroundings {
  readonly system: GameSystem;
  readonly party: readonly string[];
  /** The names of all the scenes, and this one's place among them. */
  readonly scenes: readonly string[];
  readonly row: number;
}

const nameOf = (entry: Reference, names: readonly string[]): string =>
  typeof entry === "string" ? entry : names[entry];

/** Ticks for the members, and with `mayBeAll` one for everyone. */
export function membersPart(editing: Editing<Who>, label: string, party: readonly string[], mayBeAll = true): Part {
  const { value, onChange, problems } = editing;
  const everyone = translate(GROUPS.everyone);
  const named = value === true ? [] : value;
  const names = value === true ? everyone : named.map((entry) => nameOf(entry, party)).join(", ");
  return {
    label,
    gist: names === "" ? undefined : mayBeAll ? `${inSentence(label)} (${names})` : names,
    problems,
    draw: () => (
      <fieldset class="who wide">
        <legend>{label}</legend>
        {mayBeAll && <CheckField label={everyone} value={value === true} onChange={(isOn) => onChange(isOn || [])} />}
        {value !== true &&
          [...new Set([...party.keys(), ...named])].map((entry) => (
            <CheckField
              key={entry}
              label={nameOf(entry, party)}
              value={named.includes(entry)}
              onChange={(isOn) => onChange(isOn ? [...named, entry] : named.filter((it) => it !== entry))}
            />
          ))}
        <ProblemNote problem={problems.at(0)} />
      </fieldset>
    ),
  };
}

export function whoParts(scene: Editing<SceneDraft>, label: string, around: Surroundings): Part[] {
  const who = inside(scene, "who", "everyone");
  const { value } = who;
  const isNamed = typeof value === "object";
  const words = {
    everyone: translate(GROUPS.everyone),
    best: say("the one with the best chance", "ten, kdo má největší šanci"),
    anyone: say("one after another, until it works", "jeden po druhém, než to vyjde"),
    others: say("the rest, after an earlier scene", "ostatní, po dřívější scéně"),
    named: say("chosen characters", "vybrané postavy"),
  };
  // With no roll, nobody has a better chance than another.
  const offered = idsOf(words).filter(
    (id) => scene.value.kind === "check" || id === value || (id !== "best" && id !== "anyone"),
  );
  const group = choicePart(
    {
      value: isNamed ? "named" : value,
      onChange: (id) =>
        scene.onChange({
          ...scene.value,
          who: id === "named" ? [] : idsOf(GROUPS).find((it) => it === id && it !== "everyone"),
        }),
      problems: isNamed ? [] : who.problems,
    },
    label,
    offered.map((id) => [id, words[id]]),
    { size: "double", brief: (it) => it },
  );
  if (value === "others") {
    // The scene's condition says which scene that is, so it is offered here too. Its own section tells its errors.
    const earlier = scenePart({ ...scene, problems: [] }, "ifPassed", around);
    return [group, { ...earlier, gist: undefined }];
  }
  if (!isNamed) return [group];
  const list = { ...who, value, onChange: (named: Who) => named !== true && who.onChange(named) };
  return [{ ...group, gist: undefined }, membersPart(list, say("Characters", "Postavy"), around.party, false)];
}

function scenePart<T extends OnScenes>(owner: Editing<T>, key: keyof OnScenes, { scenes, row }: Surroundings): Part {
  const entry: Reference | undefined = owner.value[key];
  const idOf = (it: Reference | undefined): string => (it === undefined ? "" : JSON.stringify(it));
  const offered = (): Reference[] => [...new Set([...scenes.slice(0, row).keys(), ...[entry ?? []].flat()])];
  const [label, outcome] = {
    ifPassed: [say("Only after success in", "Jen po úspěchu ve scéně"), say("success in", "po úspěchu ve scéně")],
    ifFailed: [say("Only after failure in", "Jen po neúspěchu ve scéně"), say("failure in", "po neúspěchu ve scéně")],
  }[key];
  const editing: Editing<string> = {
    value: idOf(entry),
    onChange: (id) => owner.onChange({ ...owner.value, [key]: id === "" ? undefined : JSON.parse(id) }),
    problems: under(owner.problems, key),
  };
  const option = (it: Reference): [string, string] => [
    idOf(it),
    typeof it === "number" ? `${it + 1}. ${scenes[it]}` : it,
  ];
  return {
    label,
    gist: entry === undefined ? undefined : `${outcome} ${nameOf(entry, scenes)}`,
    problems: editing.problems,
    // The list of earlier scenes is long in a long adventure, so it is made only when it is shown.
    draw: () => choicePart(editing, label, [["", "–"], ...offered().map(option)], { size: "double" }).draw(),
  };
}

export function onScenesParts<T extends OnScenes>(owner: Editing<T>, around: Surroundings): Part[] {
  return (["ifPassed", "ifFailed"] as const).flatMap((key) => onlyIf(around.row > 0, scenePart(owner, key, around)));
}

/** What the words are taken for: 20 and 0.2 are both 20 %. */
function shareIn(chance: string): string {
  const read = attempt(() => readObstacle({ name: "?", check: "?", chance }).chance);
  return read.problem ? chance : formatPercent(Number.parseFloat(read.value ?? "") / 100, language.value, 4);
}

export function conditionParts<T extends ConditionDraft>(owner: Editing<T>, around: Surroundings): Part[] {
  const chance = textPart(
    inside<ConditionDraft, "chance">(widened(owner), "chance", ""),
    say("Only with a chance of", "Jen s pravděpodobností"),
    {
      placeholder: "100 %",
      size: "double",
      brief: (it) => `${say("chance", "pravděpodobnost")} ${shareIn(it)}`,
    },
  );
  return [...onScenesParts(owner, around), chance];
}

/** Lets a field edit the few keys that it knows of something larger. */
function widened<Known, T extends Known>({ value, onChange, problems }: Editing<T>): Editing<Known> {
  return { value, onChange: (known) => onChange({ ...value, ...known }), problems };
}

export function noteSection<T extends { readonly note?: string }>(owner: Editing<T>): Section {
  const title = say("Note", "Poznámka");
  const note = inside<{ readonly note?: string }, "note">(widened(owner), "note", "");
  const part = textPart(note, title, { brief: (it) => it });
  return { title, parts: [{ ...part, draw: () => <div class="prose wide">{part.draw()}</div> }] };
}

/** `end` is left to the caller, since its words depend on the scene. */
export function effectParts(effect: Editing<EffectDraft>, { system }: Surroundings): Part[] {
  const fall = inside(effect, "fall", "");
  const breath = inside(effect, "breath", "");
  const { unit, surfaces } = system.fall ?? {};
  return [
    textPart(inside(effect, "damage", ""), say("Damage", "Zranění"), { placeholder: example("2k6") }),
    ...onlyIf(
      system.fall,
      textPart(fall, unit ? say(`Fall (${unit.en[1]})`, `Pád (${unit.cs[1]})`) : say("Fall", "Pád"), {
        brief(typed) {
          const height = toNumber(typed);
          return `${say("fall", "pád")} ${unit && height !== undefined ? formatCount(height, unit, language.value) : typed}`;
        },
      }),
    ),
    ...onlyIf(
      surfaces && fall.value !== "",
      textPart(inside(effect, "surface", ""), say("Lands on", "Na co dopadne"), {
        suggestions: () => Object.values(surfaces ?? {}).map(translate),
      }),
    ),
    textPart(inside(effect, "heal", ""), say("Healing", "Léčení")),
    ...onlyIf(system.combat?.drowning, textPart(breath, say("Rounds without air", "Kola bez vzduchu"))),
    ...onlyIf(
      breath.value !== "",
      flagPart(inside(effect, "unprepared", false), say("With no time to take a breath", "Bez nádechu předem")),
    ),
  ];
}
