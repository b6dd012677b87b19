import { type Chance, type Place, print, type Text, unwrap, verbatim, within } from "@kostka/dice";
import {
  type Adventure,
  amended,
  type BaselineCell,
  namesOfSide,
  prepare,
  type Request,
  type Ruleset,
  realValuesOf,
  recognise,
  refuse,
  type Suite,
  type SuiteCase,
  statName,
  UNITS,
} from "@kostka/rules";
import { Solver, whenApplicable } from "../outcomes.ts";
import { about, valuesOf } from "../sheet/party.ts";
import { makeSheet } from "../sheet/sheet.ts";
import { SHEET_WORDS } from "../sheet/tables.ts";
import { type Outcome, probesOf } from "./probes.ts";

/** An adventure or a suite, with the name that it has in a baseline. */
export interface Source {
  readonly name: string;
  readonly content: Adventure | Suite;
  /** Adds the file and line to an error in the content. */
  readonly explain?: <T>(work: () => T) => T;
}

interface MeasuredCell extends BaselineCell {
  /** A knock-out, a death or a tier, which follows from a character's roll. */
  readonly isConsequence?: boolean;
  /** Words for `obstacle` and `character`, where those are keys. */
  readonly title?: Text;
  readonly label?: Text;
}

export interface Measured {
  readonly cells: readonly MeasuredCell[];
  readonly warnings: readonly Text[];
}

/** Twelve digits keep a baseline the same on every machine. 0 and 1 are kept for what is impossible and certain. */
function stored({ probability, possible, certain }: Chance): number {
  if (!possible || certain) return Number(certain);
  return Math.min(1 - 1e-12, Math.max(1e-300, Number(probability.toPrecision(12))));
}

function measureAdventure(source: string, adventure: Adventure, rules: Ruleset, solver: Solver): Measured {
  const { party, rows, problems, warnings } = makeSheet(adventure, rules, solver);
  if (problems.length > 0) unwrap({ problem: problems[0] });
  const uses = new Map<string, number>();
  const cells = rows.flatMap((row) => {
    const use = (uses.get(row.obstacle) ?? 0) + 1;
    uses.set(row.obstacle, use);
    const obstacle = use === 1 ? row.obstacle : `${row.obstacle} #${use}`;
    return row.cells.flatMap(({ success, knockedOut, dead, tiers = [] }, column) => {
      const { name } = party[column];
      const consequence = (key: string, label: Text, chance: Chance | undefined): MeasuredCell[] =>
        chance
          ? [
              {
                source,
                obstacle,
                character: `${name} / ${key}`,
                chance: stored(chance),
                label: about(name, label),
                isConsequence: true,
              },
            ]
          : [];
      return [
        { source, obstacle, character: name, chance: stored(success) },
        ...consequence("knockedOut", SHEET_WORDS.knockedOut, knockedOut),
        ...consequence("dead", SHEET_WORDS.dead, dead),
        ...(row.tiers ?? []).flatMap(({ key, label }, index) =>
          index > 0 ? consequence(key, verbatim(label), tiers[index]) : [],
        ),
      ];
    });
  });
  return { cells, warnings };
}

function requestOf({ question, parameters, notation = "", set = {}, character }: SuiteCase, rules: Ruleset): Request {
  if (question !== undefined) return { question, parameters };
  if (!character) return { notation, set };
  const form = within({ path: ["notation"] }, () => recognise(notation));
  if (!form) {
    throw refuse(
      "needs-book-form",
      "A character needs a check as the book prints it, such as Obr + 2k6+ ~ 12.",
      "K postavě patří hod zapsaný jako v příručce, třeba Obr + 2k6+ ~ 12.",
      "notation",
    );
  }
  const needed = new Set(namesOfSide(form.left, form.game).map(({ key }) => key));
  const values = valuesOf({ values: set, character }, form.game, rules).filter(
    ([name]) => Object.hasOwn(set, name) || needed.has(statName(form.game, name).key),
  );
  return { notation, set: Object.fromEntries(values) };
}

function measureCase(
  suiteCase: SuiteCase,
  inForce: Ruleset,
  solver: Solver,
  earlier: readonly string[],
): { outcomes: Outcome[]; warnings: readonly Text[] } {
  const rules = within({ path: ["rules"] }, () => amended(inForce, suiteCase.rules));
  const request = requestOf(suiteCase, rules);
  const place: Place = { path: [suiteCase.question === undefined ? "notation" : "parameters"] };
  const { plan, program } = within(place, () => prepare(request, rules));
  const { chances, distributions } = solver.solve(print(program));
  const labelOf = (name: string): Text => (Object.hasOwn(plan.labels, name) ? plan.labels[name] : verbatim(name));
  const probes = [...distributions].flatMap(([name, pairs], index) => {
    // The roll behind the chances would only repeat them.
    if (chances.size > 0 && (name === "total" || name === "margin")) return [];
    const { unit } = plan;
    if (index === 0 && unit)
      return probesOf(unit, UNITS[unit], realValuesOf(rules.drdplus, unit, pairs).distribution, earlier);
    const applicable = plan.conditional?.includes(name) ? whenApplicable(pairs) : pairs;
    return probesOf(name, labelOf(name), applicable ?? [[0, 1]], earlier);
  });
  const distinct = [...chances].filter(([key]) => key !== "failure" || !chances.has("success"));
  const outcomes = distinct.map(([key, chance]) => ({ key, label: labelOf(key), chance }));
  return { outcomes: [...outcomes, ...probes], warnings: plan.warnings ?? [] };
}

function measureSuite(
  source: string,
  { cases }: Suite,
  rules: Ruleset,
  solver: Solver,
  like: readonly BaselineCell[],
): Measured {
  const earlier = new Map<string, string[]>();
  for (const { obstacle, character } of like.filter((cell) => cell.source === source))
    earlier.set(obstacle, [...(earlier.get(obstacle) ?? []), character]);
  const warnings: Text[] = [];
  const cells = cases.flatMap((suiteCase, index) => {
    const obstacle = suiteCase.name;
    const measured = within({ path: ["cases", index] }, () =>
      measureCase(suiteCase, rules, solver, earlier.get(obstacle) ?? []),
    );
    warnings.push(...measured.warnings.map((warning) => about(obstacle, warning)));
    return measured.outcomes.map(({ key, label, chance }) => ({
      source,
      obstacle,
      character: key,
      chance: stored(chance),
      title: suiteCase.title,
      label,
    }));
  });
  return { cells, warnings };
}

/** Every chance in the sources, exactly. Distributions are probed at the same values as in `like`. */
export function measure(sources: readonly Source[], rules: Ruleset, like: readonly BaselineCell[] = []): Measured {
  const repeated = sources.find(({ name }, index) => sources.findIndex((other) => other.name === name) < index);
  if (repeated) {
    const { name } = repeated;
    throw refuse(
      "repeated-name",
      `Two files are called "${name}". Give one another title.`,
      `Dva soubory se jmenují „${name}“. Dejte jednomu jiný název (title).`,
    );
  }
  const parts = sources.map(({ name, content, explain = (work) => work() }) =>
    explain(() =>
      "cases" in content
        ? measureSuite(name, content, rules, new Solver(6e10), like)
        : measureAdventure(name, content, rules, new Solver()),
    ),
  );
  return { cells: parts.flatMap(({ cells }) => cells), warnings: parts.flatMap(({ warnings }) => warnings) };
}
