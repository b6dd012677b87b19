// The keys of an adventure's members and foes as variables.
import { attempt, foldName, idsOf, numbered, remember, type Text, text, verbatim } from "@kostka/base";
import { ObstacleCheck } from "../adventure/obstacle-check.ts";
import type { Party } from "../adventure/party.ts";
import { FOE_KEYS, type Foe, fighterDocument } from "../adventure/schema/fighter.ts";
import { type FightScene, isObstacle } from "../adventure/schema/scene.ts";
import { type Adventure, readMember, readScene } from "../formats/adventure.ts";
import { type Document, type Key, keysOf, ownKey } from "./fighter-keys.ts";
import { AFTER, withScene } from "./scenes.ts";
import type { Variable } from "./variable.ts";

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
      ...idsOf(AFTER).map((key) => ({ ...ownKey(foe, key, FOE_KEYS[key], AFTER[key], 0), isObscure: !foe[key] })),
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
