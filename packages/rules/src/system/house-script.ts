// A ruleset's `script`: functions of one's own, some of which replace a game's rules.
import { foldName, KostkaError, looseKey, nearest, SCRIPT_FILE, type Text, text } from "@kostka/base";
import {
  build,
  type Definition,
  type Expression,
  mapChildren,
  mapStatement,
  POOL_FUNCTIONS,
  parseScript,
  type Source,
  type Statement,
} from "@kostka/dice";
import type { GameSystem } from "./game-system.ts";

/** Sets the script's helpers apart from the functions of an evening, whose names have no dot. */
const qualifiedName = (name: string): string =>
  name.includes(".") || POOL_FUNCTIONS.includes(foldName(name)) ? name : `script.${name}`;

function fault(code: string, offset: number, words: Text): KostkaError {
  return new KostkaError(code, words, { offset });
}

const NOT_A_DEFINITION = text(
  "A ruleset's script holds only functions, such as def bonus(level) = level / 2. Put this into one, or remove it.",
  "Skript v pravidlech smí obsahovat jen funkce, třeba def bonus(uroven) = uroven / 2. Vložte to do některé, nebo to smažte.",
);

function notReplaceable({ name, at }: Definition, known: readonly string[]): KostkaError {
  const [guess, all] = [nearest(name, known), known.join(", ")];
  return fault(
    "not-replaceable",
    at,
    text(
      `${name} is not a rule that can be replaced. Did you mean "${guess}"? The rules are ${all}; a function of your own has no dot in its name.`,
      `${name} není pravidlo, které lze nahradit. Nemá to být „${guess}“? Nahradit lze ${all}; vlastní funkce nemá ve jméně tečku.`,
    ),
  );
}

function otherParameters({ at }: Definition, name: string, parameters: readonly string[]): KostkaError {
  const head = `def ${name}(${parameters.join(", ")})`;
  return fault(
    "wrong-arguments",
    at,
    text(
      `The number of parameters must be the rule's own: ${head}.`,
      `Počet parametrů musí být stejný jako u pravidla: ${head}.`,
    ),
  );
}

/** `def roll(edge)` or `def hlidka_roll(e)` would replace nothing, and nobody would notice. */
function refuseLookalikes(functions: ReadonlyMap<string, Definition>, systems: readonly GameSystem[]): void {
  for (const [rule, { parameters }] of systems.flatMap(({ replaceable = {} }) => Object.entries(replaceable))) {
    if (functions.has(foldName(rule))) continue;
    const [game, short] = rule.split(".").map(looseKey);
    for (const { name, at, parameters: own } of functions.values()) {
      const key = looseKey(name);
      if (key !== game + short && (key !== short || own.join() !== parameters.join())) continue;
      throw fault(
        "not-replaceable",
        at,
        text(
          `${name} replaces no rule. Did you mean "${rule}"? If it is a function of your own, give it another name.`,
          `${name} žádné pravidlo nenahrazuje. Nemá to být „${rule}“? Je-li to vaše vlastní funkce, pojmenujte ji jinak.`,
        ),
      );
    }
  }
}

/** A replacement takes the rule's spelling of its name. */
function checked(definition: Definition, systems: readonly GameSystem[]): Definition {
  if (!definition.name.includes(".")) return definition;
  const rules = systems.flatMap(({ replaceable = {} }) => Object.entries(replaceable));
  const found = rules.find(([name]) => foldName(name) === foldName(definition.name));
  if (!found) {
    throw notReplaceable(
      definition,
      rules.map(([name]) => name),
    );
  }
  const [name, { parameters, isHarm }] = found;
  if (definition.parameters.length !== parameters.length) throw otherParameters(definition, name, parameters);
  const { result } = definition;
  // Harm below zero would heal, and a duel would then have no last state.
  return { ...definition, name, result: isHarm ? build.apply(0, "max", result, result.at) : result };
}

/** The expression with each call of a helper by its qualified name. */
export function qualified(node: Expression): Expression {
  const inner = mapChildren(node, qualified);
  return inner.kind === "call" ? { ...inner, name: qualifiedName(inner.name) } : inner;
}

export const qualifiedBlock = (block: readonly Statement[]): Statement[] =>
  block.map((statement) => mapStatement(statement, qualified, qualifiedBlock));

const byName = (definitions: readonly Definition[]): ReadonlyMap<string, Definition> =>
  new Map(definitions.map((it) => [foldName(it.name), it]));

/** The functions of a ruleset's script. Reading one runs nothing. An error has an offset into the text. */
export class HouseScript {
  readonly source: Source;
  readonly warnings: readonly Text[];
  /** By folded name. */
  readonly functions: ReadonlyMap<string, Definition>;
  #qualified: ReadonlyMap<string, Definition> | undefined;

  constructor(written: string, systems: readonly GameSystem[]) {
    const source = { text: written, file: SCRIPT_FILE };
    const { script, warnings } = parseScript(written);
    if (script.statements.length > 0) throw fault("not-a-definition", script.statements[0].at, NOT_A_DEFINITION);
    this.source = source;
    this.warnings = warnings;
    this.functions = byName(script.definitions.map((it) => ({ ...checked(it, systems), source })));
    refuseLookalikes(this.functions, systems);
  }

  /** The same functions under names that those of an evening cannot have. */
  get qualified(): ReadonlyMap<string, Definition> {
    this.#qualified ??= byName(
      [...this.functions.values()].map((it) => ({
        ...it,
        name: qualifiedName(it.name),
        body: qualifiedBlock(it.body),
        result: qualified(it.result),
      })),
    );
    return this.#qualified;
  }
}

/** Lays one script over another, function by function. The later comes first, so that its lines keep their numbers. */
export function laidOver(earlier: string, later: string): string {
  if (earlier === "" || later === "") return later || earlier;
  const [old, fresh] = [earlier, later].map((written) => parseScript(written).script.definitions);
  const replaced = byName(fresh);
  const starts = old.map(({ at }) => earlier.slice(0, at).search(/[^\s;}]+\s*$/));
  const kept = old.flatMap(({ name }, index) =>
    replaced.has(foldName(name)) ? [] : earlier.slice(starts[index], starts[index + 1]).trimEnd(),
  );
  return kept.length === 0 ? later : `${[later.trimEnd(), ...kept].join("\n")}\n`;
}
