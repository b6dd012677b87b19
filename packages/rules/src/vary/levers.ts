// The small changes that a GM might make to an evening.
import { foldName, formatNumber, inEach, type Language, numbered, type Text, text } from "@kostka/base";
import { ObstacleCheck } from "../adventure/obstacle-check.ts";
import { Party } from "../adventure/party.ts";
import { fighterDocument } from "../adventure/schema/fighter.ts";
import { shareOf } from "../adventure/schema/parts.ts";
import { isObstacle, type Obstacle } from "../adventure/schema/scene.ts";
import { type Adventure, readScene, type Scene } from "../formats/adventure.ts";
import { rulebookOf } from "../registry/ruleset.ts";
import type { FightRules } from "../system/fight-settings.ts";
import type { Rulebook } from "../system/rulebook.ts";
import { harderBy } from "./difficulty.ts";
import { foeGroupsOf, withFoe } from "./fighters.ts";
import { withScene } from "./scenes.ts";
import type { Situation } from "./variable.ts";

export interface Lever {
  readonly kind: "fewer" | "more" | "easier" | "harder" | "leftOut" | "absent" | "rest";
  /** The name of the scene, foe or member. */
  readonly subject: string;
  /** Of a foe: the fight. */
  readonly scene?: string;
  readonly change: Text;
  readonly assumptions?: readonly Text[];
  /** Where it adds a scene. */
  readonly addedAt?: number;
  /** Scenes and members that it leaves alone stay the same objects. An added scene is named in `language`. */
  applied(language: Language): Adventure;
}

const DIFFICULTY_STEP = 2;

const arrow = (from: number, to: number): Text =>
  inEach((language) => `${formatNumber(from, language)} → ${formatNumber(to, language)}`);

/** It stays in the list, so that conditions can still name it, and nothing typed is lost. */
const leftOut = (scene: Scene): Scene => ({ ...scene, chance: "0%" });

const isLeftOut = ({ chance = "100%" }: Scene): boolean => shareOf(chance) === 0;

/** The other scenes, and the foes, whose conditions can no longer hold once these scenes are left out. */
function dependantsOf({ obstacles }: Adventure, dropped: readonly Scene[]): string[] {
  const gone = new Set(dropped.map(({ name }) => foldName(name)));
  const needsGone = ({ ifPassed, ifFailed }: Pick<Scene, "ifPassed" | "ifFailed">): boolean =>
    [ifPassed, ifFailed].some((name) => name !== undefined && gone.has(foldName(name)));
  return obstacles.flatMap((scene) => {
    if (dropped.includes(scene) || isLeftOut(scene)) return [];
    if (!needsGone(scene)) return "fight" in scene ? scene.fight.filter(needsGone).map(({ name }) => name) : [];
    gone.add(foldName(scene.name));
    return [scene.name];
  });
}

function withLeftOutToo(change: Text, names: readonly string[]): Text {
  const list = [...new Set(names)].join(", ");
  return list ? text(`${change.en} (left out too: ${list})`, `${change.cs} (odpadá i: ${list})`) : change;
}

function foeLevers(adventure: Adventure): Lever[] {
  const groups = foeGroupsOf(adventure).filter(({ scene }) => !isLeftOut(adventure.obstacles[scene]));
  return groups.flatMap((group) => {
    const { count = 1 } = group.foe;
    return [count - 1, count + 1]
      .filter((other) => other >= 0)
      .map((other): Lever => {
        const { en, cs } = arrow(count, other);
        const isMore = other > count;
        return {
          kind: isMore ? "more" : "fewer",
          subject: group.name,
          scene: group.sceneName,
          change: isMore
            ? text(`one more (${en})`, `o jednoho víc (${cs})`)
            : text(`one fewer (${en})`, `o jednoho méně (${cs})`),
          applied: () => withFoe(adventure, group, (foe) => fighterDocument({ ...foe, count: other } as typeof foe)),
        };
      });
  });
}

function difficultyLevers(adventure: Adventure, index: number, subject: string, party: Party): Lever[] {
  const scene = adventure.obstacles[index];
  if (!isObstacle(scene)) return [];
  const { difficulty, isOpposed } = new ObstacleCheck(scene, party);
  return [-DIFFICULTY_STEP, DIFFICULTY_STEP].map((shift) => {
    const { en, cs } = arrow(difficulty, difficulty + shift);
    return {
      kind: shift > 0 ? "harder" : "easier",
      subject,
      change: isOpposed
        ? text(`opponent's bonus ${en}`, `bonus protivníka ${cs}`)
        : text(`difficulty ${en}`, `obtížnost ${cs}`),
      applied: () => withScene(adventure, index, () => harderBy(scene, shift, party)),
    };
  });
}

function restLever(adventure: Adventure, index: number, subject: string, book: Rulebook<FightRules>): Lever {
  const { ifPassed, ifFailed } = adventure.obstacles[index];
  const points = book.rules.restHeals;
  const name = text(`Rest before ${subject}`, `Odpočinek (${subject})`);
  return {
    kind: "rest",
    subject,
    change: text(
      `a rest before it (heals ${points}, restores actions)`,
      `předtím odpočinek (léčí ${points}, obnoví akce)`,
    ),
    assumptions: book.assuming("restHeals"),
    addedAt: index,
    applied(language) {
      const rest = { name: name[language], ifPassed, ifFailed, rest: String(points), restores: true };
      return { ...adventure, obstacles: adventure.obstacles.toSpliced(index, 0, readScene(rest)) };
    },
  };
}

const LISTS = ["who", "advantage", "disadvantage"] as const;

/** Their name goes from every list. A scene that was theirs alone is left out. */
function absenceLever(adventure: Adventure, index: number, party: Party): Lever {
  const absent = party.members[index];
  const without = (scene: Scene): Scene => {
    const shortened = LISTS.flatMap((key) => {
      const names = (scene as Obstacle)[key];
      const called = Array.isArray(names) ? names.flatMap((name) => party.called(name)) : [];
      const others = called.filter((who) => who !== absent).map(({ name }) => name);
      return called.includes(absent) ? [[key, others.length > 0 ? others : undefined] as const] : [];
    });
    if (shortened.length === 0) return scene;
    const changed = { ...scene, ...Object.fromEntries(shortened) };
    return shortened.some(([key, others]) => key === "who" && !others) ? leftOut(changed) : changed;
  };
  const obstacles = adventure.obstacles.map(without);
  const dropped = adventure.obstacles.filter((scene, at) => isLeftOut(obstacles[at]) && !isLeftOut(scene));
  const also = [...dropped.map(({ name }) => name), ...dependantsOf(adventure, dropped)];
  return {
    kind: "absent",
    subject: absent.name,
    change: withLeftOutToo(text("absent", "nepřijde"), also),
    applied: () => ({ ...adventure, party: adventure.party.toSpliced(index, 1), obstacles }),
  };
}

/** Each foe one fewer and one more, each check easier and harder, and so on. The adventure must be one that can be played. */
export function leversOf({ subject: adventure, rules }: Situation<Adventure>): Lever[] {
  const book = rulebookOf(rules, adventure.game);
  const party = new Party(adventure.party, book);
  const ofScenes = numbered(adventure.obstacles.map(({ name }) => name)).flatMap((subject, index): Lever[] => {
    const scene = adventure.obstacles[index];
    if (isLeftOut(scene)) return [];
    return [
      {
        kind: "leftOut",
        subject,
        change: withLeftOutToo(text("scene left out", "vynechat scénu"), dependantsOf(adventure, [scene])),
        applied: () => withScene(adventure, index, leftOut),
      },
      ...difficultyLevers(adventure, index, subject, party),
      ...("fight" in scene ? [restLever(adventure, index, subject, book)] : []),
    ];
  });
  const absences =
    party.members.length > 1 ? party.members.map((_, index) => absenceLever(adventure, index, party)) : [];
  return [...ofScenes, ...foeLevers(adventure), ...absences];
}
