import { attempt, type Chance, inEach, type Text, toNumber } from "@kostka/base";
import {
  type Axis,
  findEntry,
  type Game,
  type Given,
  QUESTIONS,
  type QuestionRequest,
  type Ruleset,
} from "@kostka/rules";
import { type Outcomes, reachesIn, Solver } from "./outcomes.ts";

interface LabelledAxis extends Axis {
  readonly label: Text;
  /** The value in the question as it was asked. */
  readonly current?: number;
}

/** How a question's answer changes along one parameter, and across a second. */
export interface Explored {
  readonly game: Game;
  readonly along: LabelledAxis;
  readonly curves: readonly { readonly label: Text; readonly chances: readonly (Chance | undefined)[] }[];
  /** The mean of the main distribution, for a question with no chances. */
  readonly means?: { readonly label: Text; readonly values: readonly (number | undefined)[] };
  readonly grid?: { readonly across: LabelledAxis; readonly rows: readonly (readonly (Chance | undefined)[])[] };
}

/** Charts are a bonus, so they get a fraction of a second's work. A point that is beyond it is left out. */
const OPERATIONS = 5e8;

export function explore({ question: id, parameters = {} }: QuestionRequest, rules: Ruleset): Explored | undefined {
  const question = findEntry(QUESTIONS, id);
  const exploration = question.explore(parameters, rules);
  if (!exploration) return undefined;
  const solver = new Solver(OPERATIONS);
  const solveWith = (changes: Given): Outcomes | undefined => {
    const result = attempt(() => {
      const { script, tiers } = question.plan({ ...parameters, ...changes }, rules);
      const outcomes = solver.solve(script);
      return tiers ? { ...outcomes, chances: reachesIn(outcomes, tiers) } : outcomes;
    });
    return result.problem ? undefined : result.value;
  };
  const labelled = (axis: Axis): LabelledAxis => ({
    ...axis,
    label: question.parameters[axis.parameter].label,
    current: toNumber(parameters[axis.parameter]),
  });

  const { along, across } = exploration;
  const line = along.values.map((value) => solveWith({ [along.parameter]: value }));
  const sample = line.find(Boolean);
  if (!sample) return undefined;
  const { labels, tiers, lead } = question.plan(
    { ...parameters, [along.parameter]: along.values[line.indexOf(sample)] },
    rules,
  );
  const names = [...sample.chances.keys()]
    .filter(
      (name, index) =>
        name !== "failure" && (index === 0 || line.some((outcomes) => outcomes?.chances.get(name)?.possible)),
    )
    .slice(tiers ? 1 : 0)
    .sort((a, b) => Number(b === lead) - Number(a === lead));
  // The thresholds in a tier's words are those of one point of the chart only, if the chart moves them.
  const movesTiers = JSON.stringify(tiers) !== JSON.stringify(question.plan(parameters, rules).tiers);
  const labelOf = (name: string): Text => {
    const words = tiers?.find(({ key }) => key === name)?.atLeast ?? labels[name];
    return movesTiers ? inEach((language) => words[language].replace(/ \([^()]*\)$/, "")) : words;
  };
  const [main] = sample.distributions.keys();
  const meanOf = (outcomes: Outcomes | undefined): number | undefined =>
    outcomes?.distributions.get(main)?.reduce((sum, [value, probability]) => sum + value * probability, 0);
  return {
    game: question.id.split(" ")[0] as Game,
    along: labelled(along),
    curves: names.map((name) => ({
      label: labelOf(name),
      chances: line.map((outcomes) => outcomes?.chances.get(name)),
    })),
    means: names.length === 0 ? { label: labels[main], values: line.map(meanOf) } : undefined,
    grid: across && {
      across: labelled(across),
      rows: across.values.map((row) =>
        along.values.map((value) =>
          solveWith({ [across.parameter]: row, [along.parameter]: value })?.chances.get(names[0]),
        ),
      ),
    },
  };
}
