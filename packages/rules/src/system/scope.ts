// What a ruleset's names mean, in a rule file and in whatever a user types.
import { foldName, inEach, isRecord, KostkaError, nearest, remember, type Text, text, uniqueTexts } from "@kostka/base";
import {
  build,
  type Definition,
  type Expression,
  expressionsOf,
  flatten,
  guessAt,
  isRandom,
  type Library,
  nodesOf,
  type Program,
  parseExpression,
} from "@kostka/dice";
import type { GameSystem } from "./game-system.ts";
import type { HouseScript } from "./house-script.ts";
import { valueInWords } from "./setting.ts";

/**
 * What a name in a rule file stands for. A number stays a parameter, so that programs which differ only in numbers
 * share their compiled code. The rest is written in: a die is rolled at each use, and a branch that is off drops out.
 */
export type Binding = number | boolean | readonly number[] | Expression;

interface GameInForce {
  readonly system: GameSystem;
  readonly rules: object;
}

/** All that some code reaches through its calls. */
interface Reach {
  readonly rollsDice: boolean;
  /** The settings that it reads, as it spells them. */
  readonly names: readonly string[];
}

const MOST_CELLS_SHOWN = 6;
const AS_TABLED = text("as in the ruleset's table", "podle tabulky v pravidlech");

/** The key that a script means by this spelling. */
export function keyIn(record: object, written: string | undefined = ""): string | undefined {
  return Object.hasOwn(record, written)
    ? written
    : Object.keys(record).find((it) => foldName(it) === foldName(written));
}

const cellsIn = (value: unknown, name: string): string[] =>
  isRecord(value) ? Object.entries(value).flatMap(([key, inner]) => cellsIn(inner, `${name}.${key}`)) : [name];

/** The expressions in a function or a script. */
export function codeOf({ body, result }: Pick<Definition, "body"> & Partial<Definition>): Expression[] {
  return [...flatten(body).flatMap(expressionsOf), ...(result ? [result] : [])];
}

/** The settings of every game by their full names, the games' rule functions, and the ruleset's own. */
export class Scope {
  readonly script: HouseScript;
  readonly #games: readonly GameInForce[];
  readonly #assumed = new WeakMap<Expression, Text[]>();
  readonly #settings = new Map<string, Binding | undefined>();

  constructor(games: readonly GameInForce[], script: HouseScript) {
    this.#games = games;
    this.script = script;
  }

  /** The same with other rules for one game. */
  with(changed: GameInForce): Scope {
    return new Scope(
      this.#games.map((game) => (game.system === changed.system ? changed : game)),
      this.script,
    );
  }

  /** Whether the name begins with a game's, as in `hlidka.advantage`. */
  isGameName(name: string): boolean {
    return this.#gameOf(name) !== undefined;
  }

  /** Whether the ruleset's script has a function of this name. */
  defines(name: string): boolean {
    return this.script.functions.has(foldName(name));
  }

  /** What may be misread in the ruleset's script. A program that calls none of it is spared that. */
  scriptWarnings(program?: Program): Text[] {
    const warnings = this.script.warnings.map(({ en, cs }) =>
      text(`The house rules' script: ${en}`, `Skript domácích pravidel: ${cs}`),
    );
    const isSpared = warnings.length > 0 && program?.functions.every(({ name }) => !this.defines(name));
    return isSpared ? [] : warnings;
  }

  /** Whether the name may be a slip for one of the script's functions. */
  definesOneLike(name: string): boolean {
    return guessAt(name, [...this.script.functions.keys()]) !== undefined;
  }

  /** What `link` needs. `bound` is asked before the settings, and `functions` are the script's. */
  library(bound?: (name: string) => Binding | undefined, functions = this.script.functions): Library {
    const bindingOf = (name: string): Binding | undefined => bound?.(name) ?? this.setting(name);
    return {
      constant(name) {
        const value = bindingOf(name);
        return value === undefined || typeof value === "number" ? undefined : build.value(value);
      },
      parameter(name) {
        const value = bindingOf(name);
        return typeof value === "number" ? value : undefined;
      },
      definition: (name) => functions.get(foldName(name)) ?? this.#bookDefinition(name),
      functionNames: () => [
        ...[...functions.values()].map(({ name }) => name),
        ...this.#games.flatMap(({ system }) => definitionsOf(system).map(({ name }) => name)),
      ],
      unknown: (name, at) => (name.includes(".") ? this.#unknownSetting(name, at) : undefined),
    };
  }

  /** A fault in a game's rule comes from the numbers that it was given, so an error should not point into its file. */
  withoutRuleFiles(program: Program): Program {
    const { text: written, file } = this.script.source;
    return { ...program, sources: program.sources.filter((it) => it.file === file && it.text === written) };
  }

  /** `game.key`, a table's cell as `game.key.row.column`, and `game.key.choice` for whether that is the one chosen. */
  setting(name: string): Binding | undefined {
    return remember(this.#settings, name, () => {
      const game = this.#gameOf(name);
      if (!game) return undefined;
      const [, written, ...path] = name.split(".");
      const { settings, derived = {} } = game.system;
      if (Object.hasOwn(derived, written)) return derived[written](game.rules);
      const key = keyIn(settings, written);
      if (key === undefined) return undefined;
      const { kind, choices = {} } = settings[key];
      const value: unknown = game.rules[key as keyof object];
      if (kind === "choice") {
        const choice = keyIn(choices, path.join("."));
        return choice === undefined ? undefined : value === choice;
      }
      const cell = path.reduce((rows, row) => (isRecord(rows) ? rows[keyIn(rows, row) ?? ""] : undefined), value);
      if (typeof cell === "string") return parseExpression(cell).expression;
      return isRecord(cell) ? undefined : (cell as Binding | undefined);
    });
  }

  /** Whether the expression rolls dice: its own, a setting's, or those of a function that it calls. */
  isRandom(expression: Expression): boolean {
    return isRandom(expression) || this.#reach([expression]).rollsDice;
  }

  /** Whether this code, or a function that it calls, reads the setting. */
  reads(code: readonly Expression[], setting: string): boolean {
    return this.#reach(code).names.some((name) => this.#settingNamed(name) === setting);
  }

  /** Names the uncertain settings that a user's code reads, itself or in the functions that it calls. */
  assumedIn(code: readonly Expression[]): Text[] {
    const assumed = code.flatMap((expression) => {
      const known = this.#assumed.get(expression) ?? this.#assumedIn(expression);
      this.#assumed.set(expression, known);
      return known;
    });
    return assumed.length < 2 ? assumed : uniqueTexts(assumed);
  }

  /** The same for the rules in a program that the script has replaced. */
  assumedInReplaced({ functions }: Program): Text[] {
    return this.assumedIn(
      functions.flatMap(({ name }) => (name.includes(".") && this.defines(name) ? build.call(name) : [])),
    );
  }

  /** A setting with its value and, for programs, its full name. */
  assuming(name: string): Text {
    const { system, rules } = this.#gameOf(name) as GameInForce;
    const [, key] = name.split(".");
    const [setting, value]: [GameSystem["settings"][string], unknown] = [system.settings[key], rules[key as never]];
    const cells = (isRecord(value) ? Object.values(value) : [value]).flat();
    const meaning =
      cells.length > MOST_CELLS_SHOWN || cells.some(isRecord) ? AS_TABLED : valueInWords(setting, cells.join(", "));
    return inEach((language) => `${setting.label[language]}: ${meaning[language]} (${name})`);
  }

  #assumedIn(expression: Expression): Text[] {
    const read = this.#reach([expression]).names.flatMap((name) => this.#settingNamed(name) ?? []);
    return read.flatMap((name) => {
      const source = this.#gameOf(name)?.system.settings[name.split(".")[1]].source;
      return source === "assumed" || source === "disputed" ? this.assuming(name) : [];
    });
  }

  #gameOf(name: string): GameInForce | undefined {
    const dot = name.indexOf(".");
    if (dot < 0) return undefined;
    const id = foldName(name.slice(0, dot));
    return this.#games.find(({ system }) => system.id === id);
  }

  /** `game.key` of the setting that a name lies in. */
  #settingNamed(name: string): string | undefined {
    const system = this.#gameOf(name)?.system;
    const key = system && keyIn(system.settings, name.split(".")[1]);
    return key && `${system?.id}.${key}`;
  }

  #bookDefinition(name: string): Definition | undefined {
    const files = this.#gameOf(name)?.system.ruleFiles ?? [];
    const key = foldName(name);
    for (const { script } of files) {
      const found = script.definitions.find((it) => it.name.toLowerCase() === key);
      if (found) return found;
    }
    return undefined;
  }

  #reach(code: readonly Expression[]): Reach {
    const [names, called] = [new Set<string>(), new Set<Definition>()];
    const pending = [...code];
    let rollsDice = false;
    for (const expression of pending) {
      rollsDice ||= isRandom(expression);
      for (const node of nodesOf(expression)) {
        if (node.kind === "variable") {
          const value = this.setting(node.name);
          rollsDice ||= isRecord(value);
          if (value !== undefined) names.add(node.name);
        } else if (node.kind === "call") {
          const definition = this.script.functions.get(foldName(node.name)) ?? this.#bookDefinition(node.name);
          if (!definition || called.has(definition)) continue;
          called.add(definition);
          pending.push(...codeOf(definition));
        }
      }
    }
    return { rollsDice, names: [...names] };
  }

  #unknownSetting(name: string, offset: number): KostkaError {
    const known = this.#games.flatMap(({ system: { id, settings }, rules }) =>
      Object.entries(settings).flatMap(([key, { choices }]) =>
        choices
          ? Object.keys(choices).map((choice) => `${id}.${key}.${choice}`)
          : cellsIn(rules[key as keyof object], `${id}.${key}`),
      ),
    );
    const part = known.find((it) => foldName(it).startsWith(`${foldName(name)}.`));
    const guess = part ?? nearest(name, known);
    const words = part
      ? text(
          `${name} is not one number. Name a cell or a choice of it, such as ${part}.`,
          `${name} není jedno číslo. Uveďte některou jeho položku či možnost, třeba ${part}.`,
        )
      : text(
          `There is no setting ${name}. Did you mean "${guess}"?`,
          `Nastavení ${name} neexistuje. Nemá to být „${guess}“?`,
        );
    return new KostkaError("unknown-setting", words, { offset });
  }
}

const definitionsOf = ({ ruleFiles }: GameSystem): Definition[] =>
  ruleFiles.flatMap(({ script }) => script.definitions);
