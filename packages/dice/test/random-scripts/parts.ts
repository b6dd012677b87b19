// The dice, expressions and statements that every kind of random script is made of.
import fc from "fast-check";

export type Text = fc.Arbitrary<string>;

export interface ScriptOptions {
  /** Also make rolls and loops that have no last outcome: 2k6+, explosions, rerolls and loops that end by luck. */
  readonly endless: boolean;
}

export const NAMES = ["a", "b", "síla"];
export const name = fc.constantFrom(...NAMES);
export const number = (min: number, max: number): Text => fc.integer({ min, max }).map(String);
export const comparison = fc.constantFrom(">", ">=", "<", "<=", "==", "!=", "≥", "≤");

/** Fills each gap of a template from its generator. */
export function form(fixed: TemplateStringsArray, ...gaps: Text[]): Text {
  return fc.tuple(...gaps).map((parts) => String.raw(fixed, ...parts));
}

/** One die as other tools write it, without its count. */
export function otherDie({ endless }: ScriptOptions): Text {
  const sides = fc.constantFrom("k3", "d3", "k{1,2,2}", "d{-1,1,2}", "k{2..0}");
  const rethrows = ["", "", "ro<2", "xo", "xo>=1", "ro1xo1"];
  const rethrow = fc.constantFrom(...rethrows, ...(endless ? ["r1", "rr<=1", "!", "x1", "r1xo2"] : []));
  const score = fc.constantFrom("", "", "min2", "max1", "min1max2", "cs>=2", "cs1", "min2cs<3");
  return fc.oneof(form`${sides}${rethrow}${score}`, fc.constant("dF"));
}

function dice({ endless }: ScriptOptions): Text {
  const sides = number(2, 4);
  const keep = fc.constantFrom("kh", "kl", "dh", "dl", "kh2", "kl2", "dh2", "dl0");
  const bounded = [
    form`${fc.constantFrom("", "1", "1", "2", "0")}${fc.constantFrom("k", "d", "K")}${number(1, 4)}`,
    form`${number(2, 3)}k${number(2, 3)}${keep}`,
    form`1k${sides}ro${number(1, 2)}`,
    fc.oneof(
      form`${number(1, 2)}${otherDie({ endless })}`,
      form`3${fc.constantFrom("k2", "kF", "k{0,3}")}${fc.constantFrom("dldh", "kh2dh", "kl2kh", "dh0dl2")}`,
      fc.constantFrom("3k2kh2cs2", "3k2dlcs<2", "kF"),
    ),
  ];
  const open = [
    fc.constantFrom("(2k6+)", "2k6⁺", "(1k6+)", "(2k6+ + 1)"),
    form`${number(1, 2)}k${sides}!`,
    form`2k${number(3, 4)}${fc.constantFrom("r1", "r3", "r2!", "ro3!", "r1kh", "!kl", "!dl")}`,
  ];
  return fc.oneof(...bounded, ...(endless ? open : []));
}

/** A few can fail, by a zero divisor, a negative count, a value outside a table or one past the limit. */
export function expression(depth: number, options: ScriptOptions): Text {
  const leaf = fc.oneof(number(-3, 5), name, name, dice(options));
  if (depth === 0) return leaf;
  const x = expression(depth - 1, options);
  const count = form`min(2, abs(${x}))`;
  const divisor = fc.oneof(fc.constantFrom("2", "3", "-2", "1k3"), form`(2 * ${x} + 1)`);
  const safe = fc.oneof(
    leaf,
    form`(${x} ${fc.constantFrom("+", "-", "*")} ${x})`,
    form`(${x} ${fc.constantFrom("+", "-")} ${leaf} ${fc.constantFrom("+", "-", "*")} ${leaf})`,
    form`(${x} ${fc.constantFrom("/", "/", "%")} ${divisor})`,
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
    form`(${count})k(min(3, 1 + abs(${x})))`,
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

export function block(depth: number, options: ScriptOptions): Text {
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
