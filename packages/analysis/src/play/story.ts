import { formatNumber, refuse, text } from "@kostka/base";
import { scriptedFaces, seededFaces, type Trace, tracerFor } from "@kostka/dice";
import { type Adventure, type Ruleset, tellEvening } from "@kostka/rules";
import type { Evaluator } from "../evaluator.ts";
import type { Story } from "./played.ts";
import { prepareEvening } from "./prepare.ts";

/** The evenings that can be asked for. */
export const STORIES = {
  death: text("a death", "smrt"),
  defeat: text("a defeat", "porážka"),
  finished: text("the party finishing", "dohrání do konce"),
} as const;

const NEVER_SEEN = { death: "nikdo nezemřel", defeat: "nedošlo k porážce", finished: "družina nedošla do konce" };

const ENDINGS = {
  finished: text("The party gets through the whole adventure.", "Družina prošla celým dobrodružstvím."),
  defeat: text("The evening ends in defeat.", "Večer končí porážkou."),
  ended: text("The evening ends here.", "Tady večer končí."),
} as const;

/** A few seconds of tracing. */
const MOST_WORK = 1e8;

/** Traces the program that `playAdventure` simulates. With `show`, it tells the first such evening that the seed leads to. */
export function storyOfAdventure(
  adventure: Adventure,
  rules: Ruleset,
  evaluator: Evaluator,
  { seed, show, mostWork = MOST_WORK }: { seed: number; show?: keyof typeof STORIES; mostWork?: number },
): Story {
  const evening = prepareEvening(adventure, rules, evaluator);
  const { program, assumptions, warnings } = evening;
  const has = ({ outputs }: Trace, name: string): boolean =>
    outputs[program.outputs.findIndex((it) => it.name === name)] === 1;
  const [roll, source] = [tracerFor(program, { record: [] }), seededFaces(seed)];
  const search = (): Trace => {
    try {
      return roll(source);
    } catch (error) {
      throw evening.locate(error);
    }
  };
  let found = search();
  for (let [evenings, work] = [1, found.work]; show && !has(found, show); evenings++, work += found.work) {
    if (work > mostWork) {
      throw refuse(
        "no-such-evening",
        `None of ${formatNumber(evenings, "en")} evenings had ${STORIES[show].en}, so there is none to tell.`,
        `V žádném z odehraných večerů (${formatNumber(evenings, "cs")}) ${NEVER_SEEN[show]}, takže není o čem vyprávět.`,
        "show",
      );
    }
    found = search();
  }
  const { scenes, closing } = tellEvening(evening, tracerFor(program)(scriptedFaces(found.faces)).steps);
  const ending = has(found, "defeat") ? "defeat" : has(found, "ended") ? "ended" : "finished";
  return { seed, ending, scenes, closing: [ENDINGS[ending], ...closing], assumptions, warnings };
}
