import { attempt, type Chance, inEach, type Text, toNumber } from "@kostka/base";
import {
  type Axis,
  findEntry,
  type Game,
  type Given,
  QUESTIONS,
  type QuestionRequest,
  type Ruleset,
  rulebookOf,
} from "@kostka/rules";
import type { Evaluator } from "./evaluator.ts";
import { type Outcomes, reachesIn } from "./outcomes.ts";

interface LabelledAxis extends Axis {
  readonly label: Text;
  /** The value in the question as it was asked. */
  readonly current?: number;
}

/** How a question's answer changes along one parameter, and across a second. */
export interface QuestionCurves {
  readonly game: Game;
  readonly along: LabelledAxis;
  readonly curves: readonly { readonly label: Text; readonly chances: readonly (Chance | undefined)[] }[];
  /** The mean of the main distribution, for a question with no chances. */
  readonly means?: { readonly label: Text; readonly values: readonly (number | undefined)[] };
  readonly grid?: { readonly across: LabelledAxis; readonly rows: readonly (readonly (Chance | undefined)[])[] };
}

/** Charts are a bonus, so they get a fraction of a second's work. A point that is beyond it is left out. */
const OPERATIONS = 5e8;

/** The curves round one case of a question, if it has any to show. */
export function questionCurves(
  { question: id, parameters = {} }: QuestionRequest,
  rules: Ruleset,
  evaluator: Evaluator,
): QuestionCurves | undefined {
  const question = findEntry(QUESTIONS, id);
  const book = rulebookOf(rules, question.game);
  const axes = question.axes(parameters, book.rules);
  if (!axes) return undefined;
  const hasty = evaluator.allowing(OPERATIONS);
  const solveWith = (changes: Given): Outcomes | undefined => {
    const result = attempt(() => {
      const { program, tiers, redundant } = question.plan({ ...parameters, ...changes }, book);
      const outcomes = hasty.exact(program(redundant));
      return tiers ? { ...outcomes, chances: reachesIn(outcomes, tiers) } : outcomes;
    });
    return result.problem ? undefined : result.value;
  };
  const labelled = (axis: Axis): LabelledAxis => ({
    ...axis,
    label: question.parameters[axis.parameter].label,
    current: toNumber(parameters[axis.parameter]),
  });

  const { along, across } = axes;
  const line = along.values.map((value) => solveWith({ [along.parameter]: value }));
  const sample = line.find(Boolean);
  if (!sample) return undefined;
  const { labels, tiers, lead } = question.plan(
    { ...parameters, [along.parameter]: along.values[line.indexOf(sample)] },
    book,
  );
  const names = [...sample.chances.keys()]
    .filter((name, index) => index === 0 || line.some((outcomes) => outcomes?.chances.get(name)?.possible))
    .slice(tiers ? 1 : 0)
    .sort((a, b) => Number(b === lead) - Number(a === lead));
  // The thresholds in a tier's words are those of one point of the chart only, if the chart moves them.
  const movesTiers = JSON.stringify(tiers) !== JSON.stringify(question.plan(parameters, book).tiers);
  const labelOf = (name: string): Text => {
    const words = tiers?.find(({ key }) => key === name)?.atLeast ?? labels[name];
    return movesTiers ? inEach((language) => words[language].replace(/ \([^()]*\)$/, "")) : words;
  };
  const [main] = sample.distributions.keys();
  const meanOf = (outcomes: Outcomes | undefined): number | undefined =>
    outcomes?.distributions.get(main)?.reduce((sum, [value, probability]) => sum + value * probability, 0);
  return {
    game: question.game,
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
