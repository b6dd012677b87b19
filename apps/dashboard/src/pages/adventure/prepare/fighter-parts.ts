// The fields that the game gives a fighter, each bound to the value that stands under one of its spellings.
import { attempt, type Choices, looseKey, mapRecord, type Problem, readChoice, toFlag, toNumber } from "@kostka/base";
import { type FighterField, fighterKeyOf, headerName, TACTICS_FORM } from "@kostka/workbench/adventure";
import type { Game, GameSystem } from "@kostka/workbench/catalogue";
import { itemsIn } from "@kostka/workbench/house-rules";
import { language, say, translate } from "../../../state/preferences.ts";
import { ruleset } from "../../../state/rules.ts";
import { optionsOf } from "../../../ui/fields.tsx";
import { isEmpty, type Values } from "../draft.ts";
import type { Editing } from "./editor.ts";
import { choicePart, inSentence, type Part, textPart } from "./parts.tsx";

type Side = "member" | "foe";
type Group = "numbers" | "more" | "equipment" | "tactics";

function fieldsOf({ combat }: GameSystem, side: Side): Record<Group, readonly FighterField[]> {
  const { numbers = [], rareNumbers = [], equipment = [] } = combat?.form ?? {};
  const own = numbers.filter(({ isAttribute }) => side === "foe" || !isAttribute);
  return { numbers: own, more: rareNumbers, equipment, tactics: combat ? TACTICS_FORM : [] };
}

/** Gives the places of the keys that spell a field. */
function finder(keys: readonly string[], { attributes }: GameSystem): (field: FighterField) => number[] {
  const plain = keys.map(fighterKeyOf);
  // A base is another number than its modifier, so it does not go under the modifier's label.
  const stats = plain.map((key) => attributes.find(key)).map(({ key, holds }) => (holds ? undefined : key));
  return ({ spellings, isAttribute }) => {
    const wanted = spellings.map((it) => (isAttribute ? attributes.find(it).key : looseKey(it)));
    return [...keys.keys()].filter((place) => wanted.includes((isAttribute ? stats : plain)[place] ?? ""));
  };
}

/** The places of the keys that have a field of their own. A second spelling of one has none, and so stays in sight. */
export function placesWithFields(keys: readonly string[], system: GameSystem, side: Side): Set<number> {
  const find = finder(keys, system);
  return new Set(
    Object.values(fieldsOf(system, side)).flatMap((fields) => fields.flatMap((it) => find(it).slice(0, 1))),
  );
}

/** A fighter's problems with the value under this key, however they spell it. */
export function problemsOfKey(problems: readonly Problem[], key: string, system: GameSystem): Problem[] {
  const plain = (name: string): string => headerName(system, name).key;
  return problems.filter(({ place: { path = [] } }) => path.length > 0 && plain(String(path[0])) === plain(key));
}

/** What stands under this key, however it is spelt. */
export function valueUnder(values: Values | undefined, key: string, system: GameSystem): string | undefined {
  const wanted = headerName(system, key).key;
  return values?.find(([name]) => headerName(system, name).key === wanted)?.[1];
}

function itemName(written: string, items: Choices): string {
  const id = attempt(() => readChoice(written, items));
  return id.problem ? written : translate(items[id.value]);
}

/** `filed` is what a character file gives while the field is empty. */
function partFor(
  { label, choices, itemKinds, standard }: FighterField,
  cell: Editing<string>,
  game: Game,
  filed?: string,
): Part {
  const items = itemKinds && itemsIn(ruleset.value, game, ...itemKinds);
  const words = translate(label);
  const item = filed !== undefined && items ? itemName(filed, items) : undefined;
  const placeholder = item ?? filed ?? (standard && translate(standard));
  if (!choices) {
    const suggestions =
      items && (() => Object.values(items).map(translate).sort(new Intl.Collator(language.value).compare));
    // An item's name says what it is, and a bare number does not. Boj, Útok and the like are names.
    const kind = items ? inSentence(words) : words;
    const brief = (typed: string): string =>
      (itemKinds?.includes("weapon") && toNumber(typed) === undefined) ||
      [label.en, label.cs].some((it) => typed.includes(inSentence(it)))
        ? typed
        : `${kind} ${typed}`;
    const part = textPart(cell, words, { placeholder, suggestions, brief, ...(items && { size: "double" }) });
    return { ...part, gist: part.gist ?? (item && brief(item)) };
  }
  const flag = "true" in choices && !isEmpty(cell.value) ? toFlag(cell.value) : undefined;
  const chosen = attempt(() => (cell.value === "" ? "" : readChoice(cell.value, choices)));
  const value = flag?.toString() ?? (chosen.problem ? cell.value : chosen.value);
  const rows = new Map([
    ["front", say("front row", "přední řada")],
    ["back", say("back row", "zadní řada")],
  ]);
  const brief = (it: string): string => rows.get(value) ?? `${inSentence(words)} ${it}`;
  return choicePart({ ...cell, value }, words, [["", placeholder ?? "–"], ...optionsOf(choices)], {
    size: "double",
    brief,
  });
}

/** The paths of `problems` start at the fighter. */
export function fighterParts(
  { value: values, onChange }: Omit<Editing<Values>, "problems">,
  problems: readonly Problem[],
  system: GameSystem,
  side: Side,
  filed: Values = [],
): Record<Group, Part[]> & { equipmentHint?: string } {
  const find = finder(
    values.map(([key]) => key),
    system,
  );
  const findFiled = finder(
    filed.map(([key]) => key),
    system,
  );
  const part = (field: FighterField): Part => {
    const place = find(field).at(0);
    const [key, value] = place === undefined ? [field.spellings[0], ""] : values[place];
    return partFor(
      field,
      {
        value,
        onChange: (typed) =>
          onChange(place === undefined ? [...values, [key, typed]] : values.with(place, [key, typed])),
        problems: problemsOfKey(problems, key, system),
      },
      system.id as Game,
      findFiled(field)
        .map((it) => filed[it][1])
        .at(0),
    );
  };
  const advice = system.combat?.form?.advice;
  return {
    ...mapRecord(fieldsOf(system, side), (fields) => fields.map(part)),
    equipmentHint: advice && translate(advice),
  };
}
