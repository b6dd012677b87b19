import { type Text, text } from "@kostka/base";
import { about } from "../../../book/actors.ts";
import type { Actor } from "../../../system/actor.ts";
import { fromGm } from "../../../system/modifiers.ts";
import { inCheck, ObstacleCheck } from "../../obstacle-check.ts";
import type { Obstacle } from "../../schema/scene.ts";
import type { EveningBuilder } from "../builder.ts";
import { NEVER, Table } from "../table.ts";
import CHECK from "./check.kostka.ts";
import type { Kind, SceneParts } from "./kind.ts";

/** Of equals, the first listed stays first. Equal chances may differ in their last digits. */
function bestFirst(members: readonly Actor[], check: ObstacleCheck, index: number, builder: EveningBuilder): Actor[] {
  const { start, party, chanceOf } = builder;
  if (start?.scene === index && start.bestFirst)
    return start.bestFirst.map((member) => party.members[member]).filter((it) => members.includes(it));
  const chances = new Map(members.map((who) => [who, Number(chanceOf(check, who).toPrecision(12))]));
  return members.toSorted((a, b) => (chances.get(b) ?? 0) - (chances.get(a) ?? 0));
}

function tooFew(need: number, rollers: number): Text {
  return text(
    `It needs ${need} successes, but at most ${rollers} can roll, so it cannot be passed.`,
    `Potřebný počet úspěchů je ${need}, ale házet může nejvýše ${rollers}, takže scénu nelze splnit.`,
  );
}

export function checkKind({ builder, effects, casts }: SceneParts): Kind<Obstacle> {
  const table = new Table("checkCast", "firstRoll", "mostRollers", "enough", "need", "tries", "onFailure", "onSuccess");
  return {
    ruleFile: CHECK,
    plays: "playCheck",
    table,
    layOut(obstacle, index) {
      const { name, who, tries = 1, need = who === "anyone" ? 1 : 0, onFailure, onSuccess } = obstacle;
      const check = new ObstacleCheck(obstacle, builder.party);
      const candidates = casts.candidatesFor(obstacle);
      const extrasFor = (it: Actor) => [...check.extrasFor(it), ...fromGm(builder.startOf(it, index).bonus ?? 0)];
      const rolls = new Map(candidates.map((it) => [it, { ...check.rollOf(it), extras: extrasFor(it) }]));
      const rollers = who === "best" || who === "anyone" ? bestFirst(candidates, check, index, builder) : candidates;
      const mostRollers = who === "best" ? 1 : rollers.length;
      builder.warnings.push(
        ...[...check.warnings, ...(need > mostRollers ? [tooFew(need, mostRollers)] : [])].map((it) => about(name, it)),
      );
      builder.steps += rollers.length * tries * (1 + (onFailure?.breath ?? 0) + (onSuccess?.breath ?? 0));
      const row = table.add({
        checkCast: casts.add(rollers, obstacle, index),
        firstRoll: inCheck(() =>
          builder.addChecks(
            check.bound,
            rollers.flatMap((it) => rolls.get(it) ?? []),
          ),
        ),
        ...{ mostRollers, need, tries, enough: who === "anyone" ? need : NEVER },
        onFailure: effects.add(onFailure, { name, key: "onFailure", rollers, obstacle }),
        onSuccess: effects.add(onSuccess, { name, key: "onSuccess", rollers, obstacle }),
      });
      return { row, endsIfPassed: onSuccess?.end, endsIfFailed: onFailure?.end };
    },
  };
}
