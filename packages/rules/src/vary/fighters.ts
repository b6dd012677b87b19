// The keys of an adventure's members and foes as variables.
import { attempt, foldName, numbered, remember, type Text, text, toNumber, verbatim } from "@kostka/base";
import { ObstacleCheck } from "../adventure/obstacle-check.ts";
import type { Party } from "../adventure/party.ts";
import { FOE_KEYS, type Foe, fighterDocument } from "../adventure/schema/fighter.ts";
import { type FightScene, isObstacle } from "../adventure/schema/scene.ts";
import { TACTICS_FORM } from "../adventure/tactics-form.ts";
import { about } from "../book/actors.ts";
import { headerName } from "../book/headers.ts";
import { type Adventure, readMember, readScene } from "../formats/adventure.ts";
import { keyOf } from "../system/fighter-cells.ts";
import { type FighterField, YES_OR_NO } from "../system/fighter-form.ts";
import { itemsOf } from "../system/items.ts";
import { withScene } from "./scenes.ts";
import type { Domain, Variable } from "./variable.ts";

type Document = Record<string, unknown>;

/** One key of a fighter. */
interface Key extends Domain, Pick<Variable<Adventure>, "names" | "label" | "isObscure" | "warnings"> {
  set(fighter: Foe, value: unknown): Document;
}

function ownKey(fighter: Foe, key: keyof Foe, names: readonly string[], label: Text, min: number, usual?: number): Key {
  const set = (before: Foe, value: unknown): Document => fighterDocument({ ...before, [key]: value });
  return { names, label, current: fighter[key] ?? usual, bounds: { min }, set };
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

function combatKeys(fighter: Foe, { book }: Party): Key[] {
  const { form, keys = {} } = book.system.combat ?? {};
  const keyFor = ({ spellings, label, choices, bounds, itemKinds }: FighterField): Key => {
    const known = spellings.map(keyOf);
    const items = itemKinds && itemsOf(book.system.settings, book.rules, ...itemKinds);
    return {
      ...cellKey(fighter, spellings, (it) => known.includes(keyOf(it))),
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
function statKeys(fighter: Foe, others: readonly string[], { book: { system } }: Party): Key[] {
  const identityOf = (written: string): string => {
    const { key, holds = "" } = headerName(system, written);
    return `${key} ${holds}`;
  };
  const own = Object.keys(fighter.values);
  const distinct = new Map<string, string>();
  for (const name of [...own, ...others]) remember(distinct, identityOf(name), () => name);
  return [...distinct.values()].map((name) => {
    const { key } = headerName(system, name);
    const current = fighter.values[name];
    const attribute = system.attributes.list.find((it) => identityOf(it.name) === identityOf(name));
    return {
      names: [name, ...(attribute ? [attribute.name, ...attribute.aliases] : [])],
      label: verbatim(name),
      current,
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

function keysOf(fighter: Foe, stats: readonly string[], party: Party): Key[] {
  const combat = combatKeys(fighter, party);
  const taken = new Set(combat.flatMap(({ names }) => names.map(keyOf)));
  const { life } = party.book.system;
  const hitPoints = ownKey(fighter, "hitPoints", ["hitPoints", "životy", "hp"], text("Hit points", "Životy"), 1);
  return [
    { ...hitPoints, isObscure: !life.hasHitPoints && fighter.hitPoints === undefined },
    ...statKeys(fighter, stats, party).filter(({ names }) => !taken.has(keyOf(names[0]))),
    ...combat,
    ...actionKeys(fighter),
  ];
}

/** The names that someone may be given a number for: the attributes, and what any member has or any check needs. */
function statsOf({ obstacles }: Adventure, party: Party): string[] {
  const needed = obstacles.filter(isObstacle).flatMap((obstacle) => {
    const check = attempt(() => new ObstacleCheck(obstacle, party));
    return check.problem ? [] : check.value.bound.needs;
  });
  const held = party.members.flatMap(({ stats }) => [...stats.values()]);
  return [...new Set([...party.book.system.attributes.list, ...held, ...needed].map(({ name }) => name))];
}

function variableOf(
  key: Key,
  prefixes: readonly string[],
  owner: string,
  set: Variable<Adventure>["set"],
): Variable<Adventure> {
  const names = prefixes.flatMap((prefix) => key.names.map((name) => `${prefix}.${name}`));
  return { ...key, names, owner: verbatim(owner), set };
}

export function memberVariables(adventure: Adventure, party: Party): Variable<Adventure>[] {
  const stats = statsOf(adventure, party);
  return adventure.party.flatMap((member, index) =>
    keysOf(member, stats, party).map((key) =>
      variableOf(key, [member.name], member.name, ({ subject, rules }, value) => ({
        rules,
        subject: { ...subject, party: subject.party.with(index, readMember(key.set(subject.party[index], value))) },
      })),
    ),
  );
}

/** One entry of a fight's list of foes. */
export interface FoeGroup {
  readonly foe: Foe;
  readonly scene: number;
  readonly place: number;
  /** The scene's name, and the foe's. Namesakes are numbered in both. */
  readonly sceneName: string;
  readonly name: string;
}

export function foeGroupsOf({ obstacles }: Adventure): FoeGroup[] {
  const sceneNames = numbered(obstacles.map(({ name }) => name));
  return obstacles.flatMap((it, scene) => {
    const foes = "fight" in it ? it.fight : [];
    const names = numbered(foes.map(({ name }) => name));
    return foes.map((foe, place) => ({ foe, scene, place, sceneName: sceneNames[scene], name: names[place] }));
  });
}

/** The adventure with one group of foes changed. */
export function withFoe(adventure: Adventure, { scene, place }: FoeGroup, change: (foe: Foe) => Document): Adventure {
  return withScene(adventure, scene, (it) => {
    const { fight } = it as FightScene;
    return readScene({ ...it, fight: fight.map((foe, at) => (at === place ? change(foe) : fighterDocument(foe))) });
  });
}

const inEveryFight = ({ name, sceneName }: FoeGroup, fights: number, key: string): Text =>
  text(
    `${name} is in ${fights} fights, and changes in each. For one of them, vary ${sceneName}.${name}.${key}.`,
    `${name} je ve více bojích (${fights}) a mění se ve všech. Pro jeden z nich měňte ${sceneName}.${name}.${key}.`,
  );

/** A foe's name stands for it in every fight that it is in. After a scene's name, it stands for it there alone. */
export function foeVariables(adventure: Adventure, party: Party): Variable<Adventure>[] {
  const attributes = party.book.system.attributes.list.map(({ name }) => name);
  const variablesOf = (
    groups: readonly FoeGroup[],
    prefixes: readonly string[],
    owner: string,
  ): Variable<Adventure>[] => {
    const [{ foe }] = groups;
    const keys = [
      ownKey(foe, "count", FOE_KEYS.count, text("How many", "Počet"), 0, 1),
      ...keysOf(foe, attributes, party),
      ownKey(foe, "fleesAt", FOE_KEYS.fleesAt, text("Flees at", "Prchá při"), 0),
    ];
    return keys.map((key) => {
      const shared = groups.length > 1 ? [inEveryFight(groups[0], groups.length, key.names[0])] : [];
      return variableOf(
        { ...key, warnings: [...(key.warnings ?? []), ...shared] },
        prefixes,
        owner,
        (situation, value) => ({
          ...situation,
          subject: groups.reduce(
            (soFar, group) => withFoe(soFar, group, (it) => key.set(it, value)),
            situation.subject,
          ),
        }),
      );
    });
  };
  const byName = new Map<string, FoeGroup[]>();
  for (const group of foeGroupsOf(adventure)) remember(byName, foldName(group.name), () => []).push(group);
  return [...byName.values()].flatMap((groups) => {
    const alone = groups.flatMap((group) => {
      const { name, sceneName } = group;
      const inScene = `${sceneName}.${name}`;
      return variablesOf(
        [group],
        groups.length > 1 ? [inScene] : [name, inScene],
        name === sceneName ? name : `${name} (${sceneName})`,
      );
    });
    const together = groups.length > 1 ? variablesOf(groups, [groups[0].name], groups[0].name) : [];
    return [...together.map((variable) => ({ ...variable, isObscure: true })), ...alone];
  });
}
