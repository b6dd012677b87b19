// Holds sources to their intents, with as many trials as each needs.
import { formatNumber, locate, refuse, type Text, text, uniqueTexts } from "@kostka/base";
import type { Ruleset } from "@kostka/rules";
import { type RunOptions, Runs } from "../diff/runs.ts";
import { inSource, oddsOf, type Source, whenDoneIn } from "../diff/source-odds.ts";
import type { Evaluator } from "../evaluator.ts";
import { type Claim, claimsOf, neverGiven } from "./subjects.ts";
import { exactVerdict, type Intent, sampledVerdict, type Verdict } from "./verdict.ts";

export interface Checked {
  readonly passed: boolean;
  /** In the order in which they are written. */
  readonly intents: readonly Verdict[];
  readonly warnings: readonly Text[];
}

export interface Judged extends Omit<Checked, "passed"> {
  /** Names the intents that have no verdict. */
  readonly unmeasured: readonly Text[];
}

/** The trials in all after each step. A step adds to those before it, with dice of its own. */
const STEPS = [10_000, 100_000, 300_000, 1_000_000, 3_000_000, 10_000_000];

const intentOf = ({ source, intent, bound, words }: Claim): Intent => ({ source, intent, bound, words });

/** Gives the verdicts that need no simulation. */
export function judgeExactly(claims: readonly Claim[]): Judged {
  const left = claims.flatMap((claim) => ("exact" in claim ? [] : [claim.intent])).join("; ");
  return {
    intents: claims.flatMap((claim) => ("exact" in claim ? [exactVerdict(intentOf(claim), claim.exact)] : [])),
    warnings: uniqueTexts(claims.flatMap(({ warnings }) => warnings)),
    unmeasured: left
      ? [
          text(
            `Intents not checked, since they take simulating: ${left}.`,
            `Neověřené záměry, které vyžadují simulaci: ${left}.`,
          ),
        ]
      : [],
  };
}

function tooClose({ intent, sample }: Verdict): Text {
  const [en, cs] = (["en", "cs"] as const).map((language) => formatNumber(sample?.trials ?? 0, language));
  return text(
    `“${intent}” is too close to call: ${en} trials do not settle it, so the estimate decides.`,
    `Záměr „${intent}“ vychází příliš těsně. Simulace ho nerozhodla (počet pokusů: ${cs}), a tak platí odhad.`,
  );
}

/** `onStep` gets every verdict so far whenever more trials are about to be played. Those marked close are still open. */
export async function judge(
  claims: readonly Claim[],
  runs: Runs,
  onStep?: (intents: readonly Verdict[]) => void,
): Promise<Judged> {
  const warnings = claims.flatMap((claim) => claim.warnings);
  const counts = claims.map(() => ({ hits: 0, trials: 0, played: 0 }));
  const verdicts = (): Verdict[] =>
    claims.map((claim, at) =>
      "exact" in claim ? exactVerdict(intentOf(claim), claim.exact) : sampledVerdict(intentOf(claim), counts[at]),
    );
  for (let step = 0; ; step++) {
    const soFar = verdicts();
    const open = claims.flatMap((claim, at) => {
      const { trials, played } = counts[at];
      const total = STEPS.find((it) => it > played);
      const isOpen = soFar[at].isClose || trials === 0;
      return "sample" in claim && isOpen && total ? [{ claim, count: counts[at], more: total - played }] : [];
    });
    if (open.length === 0) break;
    if (step > 0) onStep?.(soFar);
    for (const { claim, count, more } of open) {
      // The first step is the run that `play` and the gate make, so all three show one figure.
      const sampling = claim.sample(runs, runs.options.seed + step, step === 0 ? undefined : more);
      const sample = await whenDoneIn(claim.from, sampling);
      for (const key of ["hits", "trials", "played"] as const) count[key] += sample[key];
      if (step === 0) warnings.push(...sample.warnings);
    }
  }
  const empty = claims.find((claim, at) => "sample" in claim && counts[at].trials === 0);
  if (empty) {
    inSource(empty.from, () => {
      throw locate(neverGiven(empty.bound.subject), { path: ["expect", empty.index] });
    });
  }
  const intents = verdicts();
  const close = intents.filter(({ isClose }) => isClose).map(tooClose);
  return { intents, warnings: uniqueTexts([...warnings, ...close]), unmeasured: [] };
}

/** Whether each adventure and suite does what its `expect` says. One with no intent is an error. */
export async function checkIntents(
  sources: readonly Source[],
  rules: Ruleset,
  evaluator: Evaluator,
  options: RunOptions & { readonly onStep?: (intents: readonly Verdict[]) => void },
): Promise<Checked> {
  for (const source of sources.filter(({ content }) => !content.expect?.length)) {
    const example = "cases" in source.content ? `${source.content.cases[0].name}.success >= 50%` : "death <= 5%";
    inSource(source, () => {
      throw refuse(
        "no-intent",
        `There is no intent to check. Say what you mean under "expect", such as: expect: ["${example}"]`,
        `Není tu žádný záměr, který by šlo ověřit. Záměry se v souboru píší třeba takto: expect: ["${example}"]`,
      );
    });
  }
  const claims = oddsOf(sources, rules, evaluator).flatMap(claimsOf);
  const { intents, warnings } = await judge(claims, new Runs(options), options.onStep);
  return { passed: intents.every(({ holds }) => holds), intents, warnings };
}
