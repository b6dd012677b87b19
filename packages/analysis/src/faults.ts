// An evening is refused at its first fault. An editor wants them all.
import { attempt, type Problem } from "@kostka/base";
import { type Adventure, fighterFaults, type Ruleset, rulebookOf, type Scene } from "@kostka/rules";
import type { Evaluator } from "./evaluator.ts";
import { prepareEvening } from "./play/prepare.ts";
import { firstTriesOf } from "./sheet/first-tries.ts";

/** Each costs laying out the evening once more. */
const MOST_RETRIES = 10;

/** It asks nothing of anybody, and other scenes can still name it. */
const standIn = ({ name }: Scene): Scene => ({ name, rest: "0" });

/** What is wrong in the checks, the fighters and the other scenes. One fault may be listed more than once. */
export function faultsOf(adventure: Adventure, rules: Ruleset, evaluator: Evaluator): Problem[] {
  const { game, party, obstacles } = adventure;
  if (party.length === 0 || obstacles.length === 0) return [];
  const book = rulebookOf(rules, game);
  const tries = firstTriesOf(adventure, book, evaluator);
  const ofFighters = fighterFaults(party, obstacles, book);
  const faults = [...ofFighters, ...tries.flatMap(({ problems }) => problems)];
  const scenes = obstacles.map((scene, index) =>
    tries[index].problems.length > 0 || ("fight" in scene && ofFighters.length > 0) ? standIn(scene) : scene,
  );
  for (let retry = 0; retry < MOST_RETRIES; retry++) {
    const { problem } = attempt(() => prepareEvening({ ...adventure, obstacles: scenes }, rules, evaluator));
    if (!problem) break;
    faults.push(problem);
    const [part, index] = problem.place.path ?? [];
    if (part !== "obstacles" || typeof index !== "number") break;
    scenes[index] = standIn(scenes[index]);
  }
  return faults;
}
