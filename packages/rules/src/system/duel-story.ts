// Tells a traced duel round by round, from what the script assigned.
import { inEach, type Text, text } from "@kostka/base";
import type { Step } from "@kostka/dice";

export interface Duellist {
  readonly name: Text;
  /** The loss that takes it out. */
  readonly endurance: number;
}

export const capitalised = (words: Text): Text =>
  inEach((it) => words[it].replace(/^\p{Ll}/u, (first) => first.toUpperCase()));

function blowOn(target: Duellist, attacker: Duellist, before: number, after: number): Text {
  const [who, whom] = [capitalised(attacker.name), capitalised(target.name)];
  if (after === before) return text(`${who.en} does no harm.`, `${who.cs} nezpůsobí žádné zranění.`);
  if (after >= target.endurance)
    return text(`${who.en} hits. ${whom.en} goes down.`, `${who.cs} zasáhne. ${whom.cs} padá.`);
  return text(
    `${who.en} hits for ${after - before}. ${whom.en} has ${target.endurance - after} of ${target.endurance} left.`,
    `${who.cs} zasáhne za ${after - before}. ${whom.cs} vydrží ještě ${target.endurance - after}/${target.endurance}.`,
  );
}

function tellRound(sides: readonly [Duellist, Duellist], before: Values, after: Values, bothStrike: boolean): Text {
  const [opener, replier] = after.get("firstOpens") ? sides : [sides[1], sides[0]];
  const change = (side: Duellist, variable: "Lost" | "Malus"): number[] =>
    [before, after].map((values) => values.get((side === sides[0] ? "first" : "second") + variable) ?? 0);
  const blow = (attacker: Duellist, target: Duellist): Text[] => {
    const [was, is] = change(target, "Lost");
    const [hadMalus, malus] = change(target, "Malus");
    const { en, cs } = capitalised(target.name);
    const hindered = text(`${en} now has a malus of −${-malus}.`, `${cs} má nyní postih −${-malus}.`);
    return [blowOn(target, attacker, was, is), ...(malus === hadMalus ? [] : [hindered])];
  };
  const replies = bothStrike || change(replier, "Lost")[1] < replier.endurance;
  const parts = [...blow(opener, replier), ...(replies ? blow(replier, opener) : [])];
  const heading = text(`Round ${after.get("n")}:`, `${after.get("n")}. kolo:`);
  return inEach((language) => [heading, ...parts].map((part) => part[language]).join(" "));
}

type Values = ReadonlyMap<string, number>;

/** `bothStrike` lets a fighter who has gone down still strike back in that round. */
export function tellDuel(sides: readonly [Duellist, Duellist], steps: readonly Step[], bothStrike: boolean): Text[] {
  const values = new Map<string, number>();
  const roundEnds: Values[] = [];
  for (const step of steps) {
    if (step.kind !== "assign" || step.inside) continue;
    if (step.name === "n" && step.value > 0) roundEnds.push(new Map(values));
    values.set(step.name, step.value);
  }
  roundEnds.push(values);
  return roundEnds.slice(1).map((after, round) => tellRound(sides, roundEnds[round], after, bothStrike));
}
