import { inEach, isRecord, remember, type Text, text } from "@kostka/base";
import {
  build,
  type Definition,
  type Expression,
  link,
  namesIn,
  type Program,
  parseExpression,
  type Statement,
} from "@kostka/dice";
import type { GameSystem } from "./game-system.ts";
import { type Gist, gistOf } from "./gist.ts";
import type { Plan } from "./plan.ts";
import { RuleFile } from "./rule-file.ts";
import { valueInWords } from "./setting.ts";

/**
 * What a name in a rule file stands for. A number stays a parameter, so that programs which differ only in numbers
 * share their compiled code. The rest is written in: a die is rolled at each use, and a branch that is off drops out.
 */
export type Binding = number | boolean | readonly number[] | Expression;
export type Bindings = Readonly<Record<string, Binding | undefined>>;

const MOST_CELLS_SHOWN = 6;
const AS_TABLED = text("as in the ruleset's table", "podle tabulky v pravidlech");

/** What a program may need besides the game's own rules. */
export interface Extras {
  /** Of two with one name, the first counts. */
  readonly definitions?: readonly Definition[];
  /** Lists that all the functions read and change. */
  readonly shared?: Readonly<Record<string, readonly number[]>>;
  readonly counters?: number;
}

function constantOf(binding: Binding | undefined): Expression | undefined {
  return binding === undefined || typeof binding === "number" ? undefined : build.value(binding);
}

/** One game under one ruleset: its settings, and its rule functions with those settings in them. */
export class Rulebook<Rules = object> {
  readonly system: GameSystem<Rules>;
  readonly rules: Rules;
  /** The die of a check with no advantage. */
  readonly die: Expression;
  readonly #settings = new Map<string, Binding | undefined>();
  readonly #gists = new Map<string, Gist>();

  constructor(system: GameSystem<Rules>, rules: Rules) {
    this.system = system;
    this.rules = rules;
    this.die = system.die(0);
  }

  /** Whether the dice are the game's own die and nothing else. */
  isDie(dice: Expression | undefined): boolean {
    return dice === this.die;
  }

  /** The same game with some settings changed. */
  with(changes: Partial<Rules>): Rulebook<Rules> {
    return new Rulebook(this.system, { ...this.rules, ...changes });
  }

  /** Names the uncertain settings that an answer rests on, each with its value and, for programs, its key. */
  assuming(...keys: (keyof Rules & string)[]): Text[] {
    return keys.map((key) => {
      const [setting, value] = [this.system.settings[key], this.rules[key]];
      const cells = (isRecord(value) ? Object.values(value) : [value]).flat();
      const meaning =
        cells.length > MOST_CELLS_SHOWN || cells.some(isRecord) ? AS_TABLED : valueInWords(setting, cells.join(", "));
      return inEach((language) => `${setting.label[language]}: ${meaning[language]} (${this.system.id}.${key})`);
    });
  }

  /** Runs rule files and statements one after another. Of their outputs, it keeps those that `labels` has words for. */
  plan(
    parts: RuleFile | readonly (RuleFile | Statement)[],
    bindings: Bindings,
    labels: Plan["labels"],
  ): Pick<Plan, "program" | "rule" | "labels"> {
    const statements = [parts]
      .flat()
      .flatMap((part) => (part instanceof RuleFile ? part.script.statements : part))
      .filter((it) => it.kind !== "output" || Object.hasOwn(labels, it.name ?? "result"));
    const program = (skipped: readonly string[] = []): Program =>
      this.link(
        statements.filter((it) => it.kind !== "output" || !skipped.includes(it.name ?? "")),
        bindings,
      );
    return { program, rule: { statements, bindings }, labels };
  }

  /** The program whose one result is the expression. */
  programOf(expression: Expression): Program {
    return this.link([build.output(null, expression)], {});
  }

  /** The expression as a player would write it, with the rule functions and settings worked in. */
  gistOf(expression: Expression): Gist {
    return remember(this.#gists, JSON.stringify(expression), () => {
      const open = namesIn(expression).filter((name) => this.#setting(name) === undefined);
      return gistOf(
        this.link([build.output(null, expression)], Object.fromEntries(open.map((name) => [name, 0]))),
        open,
      );
    });
  }

  show(expression: Expression): string {
    return this.gistOf(expression).notation;
  }

  /** Looks up the statements' names in the bindings, the extras, and the game's settings and rule functions. */
  link(statements: readonly Statement[], bindings: Bindings, extras: Extras = {}): Program {
    const { definitions = [], shared = {}, counters } = extras;
    const byName = new Map(definitions.toReversed().map((it) => [it.name, it]));
    const bound = (name: string): Binding | undefined =>
      Object.hasOwn(bindings, name) ? bindings[name] : this.#setting(name);
    const program = link(
      { definitions: [], statements },
      {
        constant: (name) => constantOf(bound(name)),
        parameter(name) {
          const value = bound(name);
          return typeof value === "number" ? value : undefined;
        },
        definition: (name) => byName.get(name) ?? this.#definition(name),
        shared: (name) => (Object.hasOwn(shared, name) ? shared[name] : undefined),
        counters,
      },
    );
    // What goes wrong in a rule comes from the numbers that it was given, so an error should not point into its file.
    return { ...program, sources: [] };
  }

  #definition(name: string): Definition | undefined {
    for (const { script } of this.system.ruleFiles) {
      const found = script.definitions.find((it) => it.name === name);
      if (found) return found;
    }
    return undefined;
  }

  #setting(name: string): Binding | undefined {
    return remember(this.#settings, name, () => this.#lookUp(name));
  }

  /** `game.key`, a table's cell as `game.key.row.column`, and `game.key.choice` for whether that is the one chosen. */
  #lookUp(name: string): Binding | undefined {
    const [game, key, ...path] = name.split(".");
    const { id, settings, derived = {} } = this.system;
    if (game !== id) return undefined;
    if (!Object.hasOwn(settings, key)) return Object.hasOwn(derived, key) ? derived[key](this.rules) : undefined;
    const { kind, choices = {} } = settings[key];
    const value: unknown = this.rules[key as keyof Rules];
    if (kind === "choice") return Object.hasOwn(choices, path.join(".")) ? value === path[0] : undefined;
    const cell = path.reduce(
      (rows, row) => (isRecord(rows) && Object.hasOwn(rows, row) ? rows[row] : undefined),
      value,
    );
    if (typeof cell === "string") return parseExpression(cell).expression;
    return isRecord(cell) ? undefined : (cell as Binding | undefined);
  }
}
