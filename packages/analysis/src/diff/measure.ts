import { attempt, inEach, type Place, refuse, type Text, text, unwrap, verbatim, within } from "@kostka/base";
import type { Pairs } from "@kostka/dice";
import {
  type Adventure,
  about,
  amended,
  type BaselineCell,
  cellsOf,
  type Game,
  type Measure,
  namesNeeded,
  prepare,
  type Request,
  type Ruleset,
  reachesOf,
  readCheck,
  rulebookOf,
  type Suite,
  type SuiteCase,
} from "@kostka/rules";
import type { Evaluator } from "../evaluator.ts";
import { IMPOSSIBLE } from "../outcomes.ts";
import { makeSheet, type UnreadObstacle } from "../sheet/sheet.ts";
import { type Measured, type MeasuredCell, stored } from "./cells.ts";
import { cutPointsOf, type Outcome } from "./cut-points.ts";
import { measureSheet } from "./measure-adventure.ts";

/** An adventure or a suite, with the name that it has in a baseline. */
export interface Source {
  readonly name: string;
  readonly content: Adventure | Suite;
  /** Adds the file and line to an error in the content. */
  readonly explain?: <T>(work: () => T) => T;
  /** Makes what cannot be worked out a remark instead of an error: it is not the user's to mend, or still being typed. */
  readonly isForgiving?: boolean;
  readonly unread?: readonly UnreadObstacle[];
}

/** The operations that one file may take. A suite may hold many duels. */
const ALLOWANCES = { adventure: 2e10, suite: 6e10 };

function measureAdventure(
  { name, isForgiving, unread }: Source,
  adventure: Adventure,
  rules: Ruleset,
  evaluator: Evaluator,
): Measured {
  const sheet = makeSheet(adventure, rules, evaluator.allowing(ALLOWANCES.adventure), unread);
  if (sheet.problems.length > 0 && !isForgiving) unwrap({ problem: sheet.problems[0] });
  return measureSheet(
    name,
    sheet,
    adventure.obstacles.map((it) => it.name),
  );
}

function requestOf({ question, parameters, notation = "", set = {}, character }: SuiteCase, rules: Ruleset): Request {
  if (question !== undefined) return { question, parameters };
  if (!character) return { notation, set };
  const form = within({ path: ["notation"] }, () => readCheck(notation, undefined, rules));
  if (!form) {
    throw refuse(
      "needs-book-form",
      "A character needs a check as the book prints it, such as Obr + 2k6+ ~ 12.",
      "K postavě patří hod zapsaný jako v příručce, třeba Obr + 2k6+ ~ 12.",
      "notation",
    );
  }
  const { cells } = cellsOf({ cells: Object.entries(set), character }, rulebookOf(rules, form.game.id as Game));
  const keyOf = (name: string): string => form.game.attributes.find(name).key;
  const had = new Set(cells.map(([name]) => keyOf(name)));
  const needed = new Set(namesNeeded(form, (key) => had.has(key)).set.map(keyOf));
  const values = cells.filter(([name]) => Object.hasOwn(set, name) || needed.has(keyOf(name)));
  return { notation, set: Object.fromEntries(values) };
}

function measureLabel({ label, shownUnitName }: Measure): Text {
  return inEach((language) => `${label[language]} (${shownUnitName[language]})`);
}

function measureCase(
  suiteCase: SuiteCase,
  inForce: Ruleset,
  evaluator: Evaluator,
  earlier: readonly string[],
): { outcomes: Outcome[]; reaches: Outcome[]; warnings: readonly Text[] } {
  const rules = within({ path: ["rules"] }, () => amended(inForce, suiteCase.rules));
  const request = requestOf(suiteCase, rules);
  const place: Place = { path: [suiteCase.question === undefined ? "notation" : "parameters"] };
  const { plan, program } = within(place, () => prepare(request, rules));
  const { chances, distributions, absent } = evaluator.exact(program);
  const labelOf = (name: string): Text => (Object.hasOwn(plan.labels, name) ? plan.labels[name] : verbatim(name));
  const { measure: inUnits, redundant = [] } = plan;
  // A result that exists only in cases that cannot happen is watched as 0, so that it neither comes nor goes.
  const numbers = [...distributions, ...absent.map((name): [string, Pairs] => [name, [[0, 1]]])];
  const cutPoints = numbers.flatMap(([name, pairs], index) => {
    if (redundant.includes(name)) return [];
    if (index > 0 || !inUnits) return cutPointsOf(name, labelOf(name), pairs, earlier);
    return cutPointsOf(inUnits.unit, measureLabel(inUnits), inUnits.realValuesOf(pairs).distribution, earlier);
  });
  const distinct = [...chances].filter(([key]) => !redundant.includes(key));
  const outcomes = distinct.map(([key, chance]) => ({ key, label: labelOf(key), chance }));
  const { tiers = [] } = plan;
  const reaches = reachesOf(tiers.map(({ key }) => chances.get(key) ?? IMPOSSIBLE))
    .map((chance, tier) => ({ key: `reaches ${tiers[tier].key}`, label: tiers[tier].atLeast, chance }))
    .slice(2, -1);
  return { outcomes: [...outcomes, ...cutPoints], reaches, warnings: plan.warnings ?? [] };
}

function measureSuite(
  { name: source, isForgiving }: Source,
  { cases }: Suite,
  rules: Ruleset,
  evaluator: Evaluator,
  like: readonly BaselineCell[],
): Measured {
  const earlier = new Map<string, string[]>();
  for (const { obstacle, character } of like.filter((cell) => cell.source === source))
    earlier.set(obstacle, [...(earlier.get(obstacle) ?? []), character]);
  return joined(
    cases.map((suiteCase, index): Measured => {
      const { name: obstacle, title } = suiteCase;
      const result = attempt(() =>
        within({ path: ["cases", index] }, () => measureCase(suiteCase, rules, evaluator, earlier.get(obstacle) ?? [])),
      );
      if (result.problem && isForgiving) {
        const [name, cause] = [title ?? verbatim(obstacle), result.problem.text];
        const reason = text(
          `Not measured: ${name.en}. The rules do not allow this case: ${cause.en}`,
          `Neměřeno: ${name.cs}. Pravidla tento případ nedovolují: ${cause.cs}`,
        );
        return { ...joined([]), skipped: [{ source, obstacle, reason }] };
      }
      const { outcomes, reaches, warnings } = unwrap(result);
      const [chances, totals] = [outcomes, reaches].map((list): MeasuredCell[] =>
        list.map(({ key, label, chance }) => ({
          source,
          obstacle,
          character: key,
          chance: stored(chance),
          title,
          label,
        })),
      );
      return {
        chances,
        totals,
        damage: [],
        skipped: [],
        unmeasured: [],
        warnings: warnings.map((it) => about(obstacle, it)),
      };
    }),
  );
}

function joined(parts: readonly Measured[]): Measured {
  return {
    chances: parts.flatMap((part) => part.chances),
    totals: parts.flatMap((part) => part.totals),
    damage: parts.flatMap((part) => part.damage),
    warnings: parts.flatMap((part) => part.warnings),
    unmeasured: parts.flatMap((part) => part.unmeasured),
    skipped: parts.flatMap((part) => part.skipped),
  };
}

/** Every chance in the sources, exactly. Distributions are cut at the same values as in `like`. */
export function measure(
  sources: readonly Source[],
  rules: Ruleset,
  evaluator: Evaluator,
  like: readonly BaselineCell[] = [],
): Measured {
  const repeated = sources.find(({ name }, index) => sources.findIndex((other) => other.name === name) < index);
  if (repeated) {
    const { name } = repeated;
    throw refuse(
      "repeated-name",
      `Two files are called "${name}". Give one another title.`,
      `Dva soubory se jmenují „${name}“. Dejte jednomu jiný název.`,
    );
  }
  return joined(
    sources.map((source) => {
      const { content, explain = (work) => work() } = source;
      return explain(() =>
        "cases" in content
          ? measureSuite(source, content, rules, evaluator.allowing(ALLOWANCES.suite), like)
          : measureAdventure(source, content, rules, evaluator),
      );
    }),
  );
}
