// Random scripts that use all the notation. They are text, so every test of them goes through the parser too.
import fc from "fast-check";

type Text = fc.Arbitrary<string>;

export interface ScriptOptions {
  /** Also make rolls and loops that have no last outcome: 2k6+, explosions, rerolls and loops that end by luck. */
  readonly endless: boolean;
}

const NAMES = ["a", "b", "síla"];
const name = fc.constantFrom(...NAMES);
const number = (min: number, max: number): Text => fc.integer({ min, max }).map(String);
const comparison = fc.constantFrom(">", ">=", "<", "<=", "==", "!=", "≥", "≤");

/** Fills each gap of a template from its generator. */
function form(fixed: TemplateStringsArray, ...gaps: Text[]): Text {
  return fc.tuple(...gaps).map((parts) => String.raw(fixed, ...parts));
}

function dice({ endless }: ScriptOptions): Text {
  const sides = number(2, 4);
  const keep = fc.constantFrom("kh", "kl", "dh", "dl", "kh2", "kl2", "dh2", "dl0");
  const bounded = [
    form`${fc.constantFrom("", "1", "1", "2", "0")}${fc.constantFrom("k", "d", "K")}${number(1, 4)}`,
    form`${number(2, 3)}k${number(2, 3)}${keep}`,
    form`1k${sides}ro${number(1, 2)}`,
  ];
  const open = [
    fc.constantFrom("(2k6+)", "2k6⁺", "(1k6+)", "(2k6+ + 1)"),
    form`${number(1, 2)}k${sides}!`,
    form`2k${number(3, 4)}${fc.constantFrom("r1", "r3", "r2!", "ro3!", "r1kh", "!kl", "!dl")}`,
  ];
  return fc.oneof(...bounded, ...(endless ? open : []));
}

/** A few can fail, by a zero divisor, a negative count, a value outside a table or one past the limit. */
function expression(depth: number, options: ScriptOptions): Text {
  const leaf = fc.oneof(number(-3, 5), name, name, dice(options));
  if (depth === 0) return leaf;
  const x = expression(depth - 1, options);
  const count = form`min(2, abs(${x}))`;
  const divisor = fc.oneof(fc.constantFrom("2", "3", "-2", "1k3"), form`(2 * ${x} + 1)`);
  const safe = fc.oneof(
    leaf,
    form`(${x} ${fc.constantFrom("+", "-", "*")} ${x})`,
    form`(${x} ${fc.constantFrom("+", "-")} ${leaf} ${fc.constantFrom("+", "-", "*")} ${leaf})`,
    form`(${x} / ${divisor})`,
    form`${fc.constantFrom("floor", "ceil", "round")}((${x}) / ${divisor})`,
    form`(${x} ${comparison} ${x})`,
    form`(${x} ${fc.constantFrom("and", "or", "and not")} ${x})`,
    form`(${fc.constantFrom("-", "not ", "abs")}(${x}))`,
    form`${fc.constantFrom("min", "max")}(${x}, ${x}${fc.constantFrom("", ", 2")})`,
    form`(if ${x} then ${x} else ${x})`,
    form`table(max(-1, min(2, ${x})), -1, [4, -2, 0, 4])`,
    form`repeat(${count}, ${x})`,
    form`${fc.constantFrom("best", "worst")}(${fc.constantFrom("1", "2", "1k2")}, ${x})`,
    form`(${count})k${number(2, 3)}${fc.constantFrom("", "", "kh", "dl")}`,
  );
  const risky = fc.oneof(
    form`(6 / ${x})`,
    form`table(${x}, 0, [1, 5, 2, 2])`,
    form`(min(2, ${x}))k2`,
    form`best(${count}, ${leaf})`,
    form`(${x} * 500000000)`,
  );
  return fc.oneof({ arbitrary: safe, weight: 30 }, { arbitrary: risky, weight: 1 });
}

function block(depth: number, options: ScriptOptions): Text {
  const x = expression(1, options);
  const assignment = fc.oneof(
    form`${name} = ${x}`,
    name.chain((it) => x.map((value) => `${it} = ${it} + ${value}`)),
  );
  if (depth === 0) return fc.array(assignment, { minLength: 1, maxLength: 2 }).map((lines) => lines.join("; "));
  const inner = block(depth - 1, options);
  const n = fc.constant(`n${depth}`);
  const byLuck = form`while 1k4 == 1 { ${inner}; a = a / 9; b = min(3, abs(b)); síla = síla > 0 }`;
  const statement = fc.oneof(
    assignment,
    form`if ${x} { ${inner} }`,
    form`if ${x} ${comparison} ${name} { ${inner} } else { ${inner} }`,
    form`if ${x} { ${inner} } else if ${x} { ${inner} }`,
    form`${n} = 0; while ${n} < 2 { ${n} = ${n} + ${fc.constantFrom("1", "1k2")}; ${inner} }`,
    form`${n} = 2; while ${n} and ${x} { ${inner}; ${n} = ${n} - 1 }`,
    ...(options.endless ? [byLuck] : []),
  );
  return fc.array(statement, { minLength: 1, maxLength: 2 }).map((lines) => lines.join("\n"));
}

/** Valid scripts with one to three outputs. */
export function scripts(options: ScriptOptions): Text {
  const start = fc.oneof(
    number(-2, 3),
    fc.constantFrom("1k2", "1k3 - 2"),
    expression(0, options).filter((it) => !NAMES.includes(it)),
  );
  const body = fc.oneof(fc.constant(""), block(1, options), block(2, options));
  const x = expression(1, options);
  const results = fc.oneof(
    expression(2, options),
    form`output first = ${x}; output "a second" = ${x} ${comparison} ${name}`,
    form`output early = ${name}; b = ${x}; output late = a + b; síla # the result`,
  );
  return form`a = ${start}; b = ${number(-2, 3)}; Síla = ${start}
${body}
${results}`;
}

/** A quick run with a fixed seed. FUZZ_RUNS multiplies its length, and FUZZ_SEED picks other cases. */
export function fuzzing(quickRuns: number): { numRuns: number; seed: number } {
  const { FUZZ_RUNS = "1", FUZZ_SEED = "1" } = process.env;
  return { numRuns: Math.ceil(quickRuns * Number(FUZZ_RUNS)), seed: Number(FUZZ_SEED) };
}

/** For a test that `fuzzing` can lengthen. */
export const FUZZ_TIMEOUT = 120_000 * Math.max(1, Number(process.env.FUZZ_RUNS ?? 1));
