import { remember, type Text } from "@kostka/base";
import { build, type Definition, type Expression, link, namesIn, type Program, type Statement } from "@kostka/dice";
import type { GameSystem } from "./game-system.ts";
import { type Gist, gistOf } from "./gist.ts";
import type { Plan } from "./plan.ts";
import { RuleFile } from "./rule-file.ts";
import type { Binding, Scope } from "./scope.ts";

export type Bindings = Readonly<Record<string, Binding | undefined>>;

/** What a program may need besides the game's own rules. */
export interface Extras {
  /** Of two with one name, the first counts. They call the helpers of a ruleset's script by `qualified` names. */
  readonly definitions?: readonly Definition[];
  /** Lists that all the functions read and change. */
  readonly shared?: Readonly<Record<string, readonly number[]>>;
  readonly counters?: number;
}

/** One game under one ruleset: its settings, and its rule functions with those settings in them. */
export class Rulebook<Rules = object> {
  readonly system: GameSystem<Rules>;
  readonly rules: Rules;
  /** The die of a check with no advantage. */
  readonly die: Expression;
  readonly scope: Scope;
  readonly #gists = new Map<string, Gist>();

  constructor(system: GameSystem<Rules>, rules: Rules, scope: Scope) {
    this.scope = scope;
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
    const [system, rules] = [this.system, { ...this.rules, ...changes }];
    return new Rulebook(system, rules, this.scope.with({ system: system as GameSystem, rules: rules as object }));
  }

  /** Names the uncertain settings that an answer rests on, less those of a rule that the script has replaced. */
  assuming(...keys: (keyof Rules & string)[]): Text[] {
    return keys.filter((key) => !this.isIdle(key)).map((key) => this.scope.assuming(`${this.system.id}.${key}`));
  }

  /** Whether the setting belongs to a rule that the script has replaced with one that does not read it. */
  isIdle(key: string): boolean {
    const { id, replaceable = {} } = this.system;
    return Object.entries(replaceable).some(
      ([name, { settings }]) =>
        settings.includes(key) && this.scope.defines(name) && !this.scope.reads([build.call(name)], `${id}.${key}`),
    );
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
      const open = namesIn(expression).filter((name) => this.scope.setting(name) === undefined);
      return gistOf(
        this.link([build.output(null, expression)], Object.fromEntries(open.map((name) => [name, 0]))),
        open,
      );
    });
  }

  show(expression: Expression): string {
    return this.gistOf(expression).notation;
  }

  /** Looks up the statements' names in the bindings, the extras, and the ruleset's settings and functions. */
  link(statements: readonly Statement[], bindings: Bindings, extras: Extras = {}): Program {
    const { definitions = [], shared = {}, counters } = extras;
    const { scope } = this;
    const byName = new Map(definitions.toReversed().map((it) => [it.name, it]));
    const library = scope.library(
      (name) => (Object.hasOwn(bindings, name) ? bindings[name] : undefined),
      definitions.length > 0 ? scope.script.qualified : undefined,
    );
    const program = link(
      { definitions: [], statements },
      {
        ...library,
        definition: (name) => byName.get(name) ?? library.definition?.(name),
        shared: (name) => (Object.hasOwn(shared, name) ? shared[name] : undefined),
        counters,
      },
    );
    return scope.withoutRuleFiles(program);
  }
}
