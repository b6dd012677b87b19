// Every chance of a played evening, under the keys that a baseline holds it by.
import { idsOf, numbered, type Text, text } from "@kostka/base";
import { type Adventure, about, OUTCOMES_OF, type Scene } from "@kostka/rules";
import type { Played, PlayedScene, Share } from "../play/played.ts";
import { type Measured, type MeasuredCell, storedShare, WHOLE_ADVENTURE } from "./cells.ts";

type Entry = Omit<MeasuredCell, "source" | "obstacle">;

/** The same for every fight, so that a rare one has the same keys whether or not the trials came to it. */
const ROUNDS = [1, 2, 3, 5, 10];

/** Members times scenes. Beyond this, who falls where would swamp a baseline. */
const MOST_FALLS = 2000;

const WHOLE_EVENING = text("The whole evening", "Celý večer");
const IN_SCENE = { death: OUTCOMES_OF.member.dead, knockOut: text("Goes down", "Jde k zemi") };

function sharesIn<Key extends string>(
  shares: Readonly<Record<NoInfer<Key>, Share>>,
  labels: Readonly<Record<Key, Text>>,
  trials: number,
  member?: string,
): Entry[] {
  return idsOf(labels).map((key) => ({
    character: member === undefined ? key : `${member} / ${key}`,
    label: member === undefined ? labels[key] : about(member, labels[key]),
    ...storedShare(shares[key].probability, trials),
  }));
}

function lengthsOf({ fight, reached }: PlayedScene, trials: number): Entry[] {
  return (fight ? ROUNDS : []).map((limit) => ({
    character: `rounds <= ${limit}`,
    label: text(`Rounds ≤ ${limit}, when it is played`, `Počet kol ≤ ${limit}, když na boj dojde`),
    ...storedShare(
      fight?.rounds.reduce((sum, [rounds, share]) => sum + (rounds <= limit ? share : 0), 0) ?? 0,
      Math.round(reached.probability * trials),
    ),
  }));
}

const mayHarm = (scene: Scene): boolean =>
  "check" in scene ? (scene.onFailure ?? scene.onSuccess) !== undefined : !("rest" in scene);

export function measurePlayed(source: string, { obstacles }: Adventure, played: Played): Partial<Measured> {
  const { chances, party, scenes, trials } = played;
  const names = numbered(scenes.map(({ name }) => name));
  const watchesFalls = party.length * obstacles.filter(mayHarm).length <= MOST_FALLS;
  const ofEvening = [
    ...sharesIn(chances, OUTCOMES_OF.evening, trials),
    ...party.flatMap((member) => sharesIn(member, OUTCOMES_OF.member, trials, member.name)),
  ];
  const ofScene = (scene: PlayedScene, index: number): Entry[] => [
    ...sharesIn(scene, OUTCOMES_OF.scene, trials),
    ...lengthsOf(scene, trials),
    ...(watchesFalls && mayHarm(obstacles[index]) ? scene.members : []).flatMap((member, place) =>
      sharesIn(member, IN_SCENE, trials, party[place].name),
    ),
  ];
  const tooMany = text(
    "Not measured, since the adventure is so large: which member goes down or dies in which scene.",
    "Dobrodružství je tak velké, že se neměřilo, kdo ve které scéně jde k zemi či zemře.",
  );
  return {
    played: [
      ...ofEvening.map((entry) => ({ source, obstacle: WHOLE_ADVENTURE, title: WHOLE_EVENING, ...entry })),
      ...scenes.flatMap((scene, index) =>
        ofScene(scene, index).map((it) => ({ source, obstacle: names[index], ...it })),
      ),
    ],
    warnings: played.warnings,
    unmeasured: watchesFalls ? [] : [about(source, tooMany)],
  };
}
