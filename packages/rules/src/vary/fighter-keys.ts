// What can be changed in one member or foe.
import { attempt, remember, type Text, text, toNumber, verbatim } from "@kostka/base";
import type { Party } from "../adventure/party.ts";
import { type Foe, fighterDocument } from "../adventure/schema/fighter.ts";
import { TACTICS_FORM } from "../adventure/tactics-form.ts";
import { about, cellsOf } from "../book/actors.ts";
import { headerName } from "../book/headers.ts";
import type { Adventure } from "../formats/adventure.ts";
import type { NamedCell } from "../system/actor.ts";
import { keyOf } from "../system/fighter-cells.ts";
import { type FighterField, YES_OR_NO } from "../system/fighter-form.ts";
import { itemsOf } from "../system/items.ts";
import type { Domain, Variable } from "./variable.ts";

export type Document = Record<string, unknown>;

/** One key of a fighter. */
export interface Key extends Domain, Pick<Variable<Adventure>, "names" | "label" | "isObscure" | "warnings"> {
  set(fighter: Foe, value: unknown): Document;
}

export function ownKey(
  fighter: Foe,
  key: keyof Foe,
  names: readonly string[],
  label: Text,
  min: number,
  usual?: number,
): Key {
  const set = (before: Foe, value: unknown): Document => fighterDocument({ ...before, [key]: value });
  return { names, label, current: fighter[key] ?? usual, bounds: { min }, set };
}

/** What the fighter's character file gives, where nothing is typed in its place. */
function filedCells({ character, values }: Foe, { book }: Party): NamedCell[] {
  if (!character) return [];
  const { attributes, combat } = book.system;
  const all = attempt(() => cellsOf({ character, cells: Object.entries(values) }, book).cells);
  const filed = (all.problem ? [] : all.value).filter(([name]) => !Object.hasOwn(values, name));
  return [
    ...filed.toReversed().map(([name, cell]): NamedCell => [attributes.find(name).name, cell]),
    ...(combat?.carriedBy?.(character) ?? []),
  ];
}

/** A cell may stand under any of several spellings. The new value replaces it under all of them. */
function cellKey(fighter: Foe, names: readonly string[], isSame: (written: string) => boolean): Omit<Key, "label"> {
  const found = Object.entries(fighter.values).find(([written]) => isSame(written));
  return {
    names: [...new Set([...(found ? [found[0]] : []), ...names])],
    current: found?.[1],
    set(before, value) {
      const others = Object.entries(before.values).filter(([written]) => !isSame(written));
      return { ...fighterDocument({ ...before, values: Object.fromEntries(others) }), [found?.[0] ?? names[0]]: value };
    },
  };
}

const overridden = (typed: readonly string[]): Text =>
  text(
    `What is typed in (${typed.join(", ")}) comes before the equipment, and stays as it is.`,
    `Vyplněná čísla (${typed.join(", ")}) mají před výbavou přednost a nemění se.`,
  );

const unfollowed = (name: string): Text =>
  text(
    `Only ${name} itself changes. What the character file works out from it, such as combat numbers, stays as it is.`,
    `Mění se jen ${name}. Co se z této vlastnosti počítá v souboru s postavou, třeba bojová čísla, zůstává.`,
  );

function combatKeys(fighter: Foe, filed: readonly NamedCell[], { book }: Party): Key[] {
  const { form, keys = {} } = book.system.combat ?? {};
  const keyFor = ({ spellings, label, choices, bounds, itemKinds }: FighterField): Key => {
    const known = spellings.map(keyOf);
    const items = itemKinds && itemsOf(book.system.settings, book.rules, ...itemKinds);
    const isSame = (written: string): boolean => known.includes(keyOf(written));
    const key = cellKey(fighter, spellings, isSame);
    return {
      ...key,
      current: key.current ?? filed.find(([name]) => isSame(name))?.[1],
      label,
      bounds,
      choices: choices ?? items,
    };
  };
  const [numbers, rare, equipment] = [form?.numbers, form?.rareNumbers, form?.equipment].map((fields = []) =>
    fields.filter(({ isAttribute }) => !isAttribute).map(keyFor),
  );
  const typed = numbers.flatMap(({ current, names }) => (current === undefined ? [] : [names[0]]));
  const others = Object.values<readonly string[]>(keys).map((spellings) =>
    keyFor({ spellings, label: verbatim(spellings[0]) }),
  );
  return [
    ...[...numbers, ...rare].map((key) => ({ ...key, isObscure: key.current === undefined && !key.choices })),
    ...equipment.map((key) => ({
      ...key,
      isObscure: key.current === undefined && !key.choices,
      warnings: typed.length > 0 ? [about(fighter.name, overridden(typed))] : [],
    })),
    ...TACTICS_FORM.map(keyFor),
    ...others.map((key) => ({ ...key, isObscure: true })),
  ];
}

/** Those that the fighter has, and then `others`. A base and its modifier are varied each in its own unit. */
function statKeys(fighter: Foe, filed: readonly NamedCell[], others: readonly string[], { book }: Party): Key[] {
  const { system } = book;
  const { attributes, combat } = system;
  const identityOf = (written: string): string => {
    const { key, holds = "" } = headerName(system, written);
    return `${key} ${holds}`;
  };
  const cells = new Map([...Object.entries(fighter.values), ...filed]);
  const bases = attributes.list.map(({ name }) => attributes.baseOf(name));
  // A fight reads these from the fighter's cells, and all else from the character file.
  const readInFights = combat?.form?.numbers.map(({ spellings }) => identityOf(spellings[0])) ?? [];
  const distinct = new Map<string, string>();
  for (const name of [...cells.keys(), ...others, ...bases]) remember(distinct, identityOf(name), () => name);
  return [...distinct.values()].map((name) => {
    const { key, holds, isAttribute, name: plain } = headerName(system, name);
    const current = cells.get(name);
    const isUnfollowed = fighter.character && isAttribute && !readInFights.includes(identityOf(name));
    return {
      names: [name, ...(holds === "either" ? [] : attributes.synonymsOf(holds ? attributes.baseOf(plain) : plain))],
      warnings: isUnfollowed ? [about(fighter.name, unfollowed(name))] : [],
      label: verbatim(name),
      current,
      bounds: isAttribute ? undefined : { min: Math.min(0, toNumber(current) ?? 0) },
      isObscure: toNumber(current) === undefined,
      set(before, value) {
        const kept = Object.entries(before.values).filter(([written]) => headerName(system, written).key !== key);
        return { ...fighterDocument({ ...before, values: Object.fromEntries(kept) }), [name]: value };
      },
    };
  });
}

const ACTION_KEYS = {
  uses: { label: text("uses", "počet použití"), bounds: { min: 0 } },
  damage: { label: text("damage", "zranění") },
  heal: { label: text("healing", "léčení") },
  targets: { label: text("targets", "počet cílů"), bounds: { min: 1 } },
  check: { label: text("check", "hod") },
  save: { label: text("save", "záchranný hod") },
  half: { label: text("half damage on a save", "po záchraně polovina"), choices: YES_OR_NO },
};

function actionKeys({ actions = [] }: Foe): Key[] {
  return actions.flatMap((action) =>
    Object.entries(ACTION_KEYS).map(([key, { label, ...domain }]): Key => {
      const current = action[key as keyof typeof ACTION_KEYS];
      return {
        ...{ ...domain, current, isObscure: current === undefined },
        names: [`${action.name}.${key}`],
        label: about(action.name, label),
        set: (before, value) => ({
          ...fighterDocument(before),
          actions: before.actions?.map((it) => (it.name === action.name ? { ...it, [key]: value } : it)),
        }),
      };
    }),
  );
}

export function keysOf(fighter: Foe, stats: readonly string[], party: Party): Key[] {
  const filed = filedCells(fighter, party);
  const combat = combatKeys(fighter, filed, party);
  const taken = new Set(combat.flatMap(({ names }) => names.map(keyOf)));
  const { life } = party.book.system;
  const hitPoints = ownKey(fighter, "hitPoints", ["hitPoints", "životy", "hp"], text("Hit points", "Životy"), 1);
  return [
    { ...hitPoints, isObscure: !life.hasHitPoints && fighter.hitPoints === undefined },
    ...statKeys(fighter, filed, stats, party).filter(({ names }) => !taken.has(keyOf(names[0]))),
    ...combat,
    ...actionKeys(fighter),
  ];
}
