import {
  type Bounds,
  type Choices,
  GAME_NUMBER,
  idsOf,
  isBlank,
  isRecord,
  mapRecord,
  readChoice,
  readFlag,
  readNumber,
  type Text,
  text,
  toFlag,
  unknownKey,
  within,
  wrongValue,
} from "@kostka/base";

/** One input of a question. A command-line flag, a form field and a suite's key all come from it. */
export interface Parameter<Value = unknown> {
  /** A `count` is a flag that may be given several times; `numbers` and `named` are lists. */
  readonly kind: "number" | "numbers" | "named" | "flag" | "count" | "choice" | "character";
  readonly label: Text;
  readonly required: boolean;
  readonly choices?: Choices;
  /** The choices by the settings of the question's game, where house rules can add to them. */
  choicesIn?(rules: object): Choices;
  readonly bounds?: Bounds;
  /** For a form: what an empty field stands for, by the settings of the question's game. */
  standard?(rules: object): number;
  /** The choices that suit the other fields. */
  offered?(given: Given): readonly string[];
  /** False where the other values, or the settings, leave this one with nothing to do. A form then hides it. */
  counts?(given: Given, rules: object): boolean;
  /** Takes the value as a program gives it, or as text. */
  read(given: unknown): Value;
}

export type Parameters = Readonly<Record<string, Parameter>>;
export type Given = Readonly<Record<string, unknown>>;
export type ArgumentsOf<P> = { readonly [Key in keyof P]: P[Key] extends Parameter<infer Value> ? Value : never };

export function number(label: Text, limits: Partial<Bounds> = {}): Parameter<number> {
  const bounds = { ...GAME_NUMBER, ...limits };
  return { kind: "number", label, required: true, bounds, read: (given) => readNumber(given, bounds) };
}

export function withDefault<Value, Default>(parameter: Parameter<Value>, value: Default): Parameter<Value | Default> {
  return { ...parameter, required: false, read: (given) => (isBlank(given) ? value : parameter.read(given)) };
}

export function optional<Value>(parameter: Parameter<Value>): Parameter<Value | undefined> {
  return withDefault(parameter, undefined);
}

/** A number that the ruleset supplies unless it is given. */
export function orRuleset<Rules extends object>(
  parameter: Parameter<number>,
  standard: (rules: Rules) => number,
): Parameter<number | undefined> {
  return { ...optional(parameter), standard };
}

/** A number that is 0 unless given. */
export function extra(label: Text, limits: Partial<Bounds> = {}): Parameter<number> {
  return withDefault(number(label, limits), 0);
}

function itemsOf(given: unknown, separator: RegExp): unknown[] {
  const items = [given].flat().flatMap((item) => (typeof item === "string" ? item.split(separator) : [item]));
  return items.filter((item) => !isBlank(item));
}

export function numbers(label: Text, fewest: number, most: number, limits: Partial<Bounds> = {}): Parameter<number[]> {
  const bounds = { ...GAME_NUMBER, ...limits };
  const read = (given: unknown): number[] => {
    const items = itemsOf(given, /[\s,;]+/).map((item) => readNumber(item, bounds));
    if (items.length >= fewest && items.length <= most) return items;
    throw wrongValue(
      items.join(", "),
      text(`a list of ${fewest} to ${most} numbers`, `seznam ${fewest} až ${most} čísel`),
    );
  };
  return { kind: "numbers", label, required: fewest > 0, bounds, read };
}

export type NamedNumber = readonly [name: string, value: number];

/** Reads `OBR=4, Akrobacie=2` (`:` or a space will do for `=`), a list of such texts, or an object. */
export function readNamedNumbers(given: unknown, bounds: Bounds = GAME_NUMBER): NamedNumber[] {
  const pairs = isRecord(given)
    ? Object.entries(given)
    : itemsOf(given, /[;\n]|,(?!\d)/).map((item) => {
        const match =
          typeof item === "string"
            ? /^([^=:]*[^=:\s])\s*[=:]([^=:]*)$|^(\D*[^\s\d+−–-])\s+([+−–-]?\d+)$/.exec(item.trim())
            : null;
        if (!match) throw wrongValue(item, text("a name and a number, such as OBR=4", "jméno a číslo, třeba OBR=4"));
        return [match[1] ?? match[3], match[2] ?? match[4]] as const;
      });
  return pairs.map(([name, value]) => [
    name.normalize("NFC").trim(),
    within({ path: [name] }, () => readNumber(value, bounds)),
  ]);
}

export function named(label: Text): Parameter<NamedNumber[]> {
  return { kind: "named", label, required: false, read: (given) => readNamedNumbers(given) };
}

export function flag(label: Text): Parameter<boolean> {
  return { kind: "flag", label, required: false, read: readFlag };
}

export function count(label: Text): Parameter<number> {
  const bounds = { min: 0, max: 100, whole: true };
  return {
    kind: "count",
    label,
    required: false,
    bounds,
    read: (given) => Number(toFlag(given) ?? readNumber(given, bounds)),
  };
}

/** The first choice is the default. */
export function choice<Id extends string>(
  label: Text,
  choices: Choices<Id>,
  aliases?: Readonly<Record<string, NoInfer<Id>>>,
): Parameter<Id> {
  const read = (given: unknown): Id => (isBlank(given) ? idsOf(choices)[0] : readChoice(given, choices, aliases));
  return { kind: "choice", label, required: false, choices, read };
}

export function readArguments<P extends Parameters>(parameters: P, given: unknown): ArgumentsOf<P> {
  if (!isRecord(given)) throw wrongValue(given, text("parameters with values", "seznam parametrů s hodnotami"));
  const known = Object.keys(parameters);
  // A suite may spell a key as the command's flag does: hit-points for hitPoints.
  const values = new Map(
    Object.entries(given).map(([key, value]) => [key.replace(/-(\w)/g, (_, it) => it.toUpperCase()), value]),
  );
  for (const key of values.keys()) if (!known.includes(key)) throw unknownKey(key, known);
  const read = (parameter: Parameter, key: string): unknown =>
    within({ path: [key] }, () => parameter.read(values.get(key)));
  return mapRecord(parameters, read) as ArgumentsOf<P>;
}
