import { attempt, type Problem } from "@kostka/base";
import type { Actor } from "../system/actor.ts";
import type { Rulebook } from "../system/rulebook.ts";
import { fighterOf, foeActorOf } from "./fighter.ts";
import { memberActorOf } from "./party.ts";
import type { Foe, Member } from "./schema/fighter.ts";
import type { Scene } from "./schema/scene.ts";

/** Takes each bad cell out and reads on. What is then missing is no new fault. */
function faultsIn(fighter: Foe, path: Actor["path"], read: (fighter: Foe) => unknown, isRetry = false): Problem[] {
  const { problem } = attempt(() => read(fighter));
  if (!problem) return [];
  const key = String(problem.place.path?.[path.length]);
  if (key === "hitPoints" && fighter.hitPoints !== 1)
    return [problem, ...faultsIn({ ...fighter, hitPoints: 1 }, path, read, isRetry)];
  if (!Object.hasOwn(fighter.values, key)) return isRetry ? [] : [problem];
  const { [key]: _bad, ...values } = fighter.values;
  return [problem, ...faultsIn({ ...fighter, values }, path, read, true)];
}

/** Everything in the members' and the foes' numbers that the fights would refuse. Paths start at the adventure. */
export function fighterFaults(members: readonly Member[], scenes: readonly Scene[], book: Rulebook): Problem[] {
  if (!scenes.some((scene) => "fight" in scene)) return [];
  const faultsAt = (fighter: Foe, isFoe: boolean, ...path: Actor["path"]): Problem[] =>
    faultsIn(fighter, path, (it) => {
      const actor = (isFoe ? foeActorOf : memberActorOf)(it, path, book);
      return fighterOf(actor, { isFoe, fights: true, mayDrown: false }, book);
    });
  return [
    ...members.flatMap((member, index) => faultsAt(member, false, "party", index)),
    ...scenes.flatMap((scene, index) =>
      "fight" in scene
        ? scene.fight.flatMap((foe, place) => faultsAt(foe, true, "obstacles", index, "fight", place))
        : [],
    ),
  ];
}
