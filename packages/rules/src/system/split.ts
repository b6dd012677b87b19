// How one rolled number decides a plan's chances, for a chart that colours each value by what comes of it.
import { formatNumber, inEach, type Text, text } from "@kostka/base";
import { build, type Expression, type Program, type Statement } from "@kostka/dice";
import type { Plan } from "./plan.ts";
import type { Rulebook } from "./rulebook.ts";

/** A line to draw just under the value `from`. */
export interface Threshold {
  readonly from: number;
  readonly label: Text;
}

export interface Split {
  /** The numeric output that is split, or words for a number that is no output. */
  readonly of: string | Text;
  /** The keys of chances that exclude each other, in rising order. The first is whatever the others leave. */
  readonly parts: readonly string[];
  /** Words for a first part that is no output. */
  readonly otherwise?: Text;
  readonly thresholds: readonly Threshold[];
  /** Its output `part` is an index into `parts`, and the output named by each index is the number in that case. */
  readonly program: () => Program;
}

export const MARGIN = text("Lead over the opponent", "Náskok před protivníkem");

/** The difficulty of a roll that must reach it, or else exceed it. */
export function difficultyLine(difficulty: number, tieSucceeds: boolean): Threshold {
  const words = tieSucceeds ? text("Must reach", "Stačí") : text("Must exceed", "Nutno přehodit");
  return {
    from: difficulty + (tieSucceeds ? 0 : 1),
    label: inEach((language) => `${words[language]} ${formatNumber(difficulty, language)}`),
  };
}

/** The same for a lead over an opponent. */
export function leadLine(tieSucceeds: boolean): Threshold {
  return tieSucceeds
    ? { from: 0, label: text("A tie is enough", "Stačí remíza") }
    : { from: 1, label: text("Must be ahead", "Nutno přehodit") };
}

/**
 * Splits `value` by the rule's own outputs, so that the colours cannot differ from the answer. `rolledOnce` names a
 * binding with dice that both `value` and the rule read.
 */
export function withSplit(
  plan: Pick<Plan, "program" | "rule" | "labels">,
  { value, rolledOnce, ...split }: Omit<Split, "program"> & { value: Expression | string; rolledOnce?: string },
  book: Rulebook,
): Pick<Plan, "program" | "rule" | "labels" | "split"> {
  const program = (): Program => {
    const { statements = [], bindings = {} } = plan.rule ?? {};
    const tests = statements.flatMap((it) => {
      const index = it.kind === "output" ? split.parts.indexOf(it.name ?? "") : -1;
      return it.kind === "output" && index > 0 ? [build.apply(it.value, "*", index)] : [];
    });
    const first: Statement[] = rolledOnce ? [build.assign(rolledOnce, "splitRoll")] : [];
    return book.link(
      [
        ...first,
        ...statements.filter(({ kind }) => kind !== "output"),
        build.assign("splitValue", value),
        build.assign(
          "splitPart",
          tests.reduce((sum, test) => build.apply(sum, "+", test), build.value(0)),
        ),
        build.output("part", "splitPart"),
        ...split.parts.map((_, index) => build.output(`${index}`, "splitValue", build.apply("splitPart", "==", index))),
      ],
      rolledOnce ? { ...bindings, [rolledOnce]: undefined, splitRoll: bindings[rolledOnce] } : bindings,
    );
  };
  return { ...plan, split: { ...split, program } };
}

/** A fall's rule, which sets `harm`, split by whether the character stays on their feet. */
export function splitHarm(
  rule: Parameters<typeof withSplit>[0],
  thresholds: readonly Threshold[],
  book: Rulebook,
): ReturnType<typeof withSplit> {
  if (thresholds.length === 0) return rule;
  const otherwise = text("Stays up", "Zůstane na nohou");
  return withSplit(rule, { of: "damage", value: "harm", parts: ["", "knockedOut"], otherwise, thresholds }, book);
}
