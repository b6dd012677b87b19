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

/** One die as other tools write it, without its count. */
function otherDie({ endless }: ScriptOptions): Text {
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

/** Lists of up to four entries. They may use the list `p`, and call the functions that `calls` offers. */
function list(options: ScriptOptions, calls: readonly Text[]): Text {
  const entry = fc.oneof(number(-2, 4), name, expression(0, options));
  const written = fc.array(entry, { minLength: 1, maxLength: 4 }).map((entries) => `[${entries.join(", ")}]`);
  const plain = fc.oneof(fc.constant("p"), fc.constant("p"), written);
  const from = fc.constantFrom("1", "1", "1", "2", "-1", "1k2", "len(p)");
  const to = fc.constantFrom("-1", "-1", "-1", "1", "-2", "-1k2", "(a > 0)");
  return fc.oneof(
    plain,
    form`sort(${plain})`,
    form`${plain}[${from}..${to}]`,
    form`sort(${plain}[${from}..${to}])`,
    form`(if ${expression(0, options)} > 1 then ${plain} else ${plain})`,
    ...calls,
  );
}

const index = fc.constantFrom("1", "1", "-1", "-1", "len(p)", "min(len(p), 1k2)", "max(1, min(len(p), a))", "2");

/** Statements and a number that use lists, `for` and the functions named. */
function richParts(options: ScriptOptions, known: readonly string[], extra: readonly Text[]) {
  const leaf = expression(0, options);
  const has = (name: string, ...calls: Text[]): Text[] => (known.includes(name) ? calls : []);
  const p = list(options, has("g", form`g(p, ${leaf})`, form`g([${leaf}, 2], a)`));
  const simple = fc.oneof(
    expression(1, options),
    form`p[${index}]`,
    form`${p}[${fc.constantFrom("1", "-1")}]`,
    form`${fc.constantFrom("len", "sum", "sum", "min", "max")}(${p})`,
    form`count(${p} ${comparison} ${fc.oneof(leaf, p)})`,
    form`count(${leaf} ${comparison} p)`,
    ...has("f", form`f(${leaf}, ${leaf})`, form`f(f(${leaf}, 1), ${name})`, form`f(${name}, ${leaf})`),
    ...has("h", form`h(${p})`),
  );
  const x = fc.oneof(
    simple,
    simple,
    form`(${simple} ${fc.constantFrom("+", "-", "and", "or", ">")} ${simple})`,
    form`(if ${leaf} then ${simple} else ${leaf})`,
    form`repeat(${fc.constantFrom("2", "1k2 - 1")}, ${simple})`,
  );
  const line = fc.oneof(
    form`${name} = ${x}`,
    form`b = b + ${x}`,
    form`p = ${p}`,
    form`p[${index}] = ${x}`,
    form`p[-1] = p[-1] - ${leaf}`,
    ...extra,
  );
  const statement = fc.oneof(
    line,
    line,
    form`if ${x} { ${line} }`,
    form`if ${leaf} > 1 { ${line}; ${line} } else { ${line} }`,
    form`for i in ${fc.constantFrom("1", "0", "3", "1k2")}..${fc.constantFrom("2", "1k2", "len(p)")} { a = a + i; ${line} }`,
    form`p = [${leaf}, 3]; p[1] = p[1] - ${name}; p[2] = p[2] + ${name} * ${leaf}`,
    form`for i in 1..len(p) { if p[i] > 0 { p[i] = p[i] - ${leaf} } }`,
    form`for ${fc.constantFrom("i", "a")} in ${p} { b = b + a; ${line} }`,
    form`n = 0; while n < 2 and ${x} { n = n + 1; ${line} }`,
  );
  return { x, p, statements: fc.array(statement, { maxLength: 2 }).map((lines) => lines.join("\n")) };
}

/** Valid scripts that also have functions, lists, `for` and both kinds of `given`. */
export function richScripts(options: ScriptOptions): Text {
  const [first, second] = [richParts(options, [], []), richParts(options, ["f"], [])];
  const small = fc.oneof(number(-1, 3), fc.constantFrom("1k2", "1k3 - 2"));
  const condition = fc.oneof(form`${name} ${fc.constantFrom(">=", "!=", "<=")} ${small}`, fc.constant("1k3 > 1"));
  const { x, statements } = richParts(options, ["f", "g", "h"], [form`given ${condition}`]);
  const f = fc.oneof(
    form`(a, b) { síla = 1; ${expression(1, options)} }`,
    form`(síla, b) { a = ${small}; ${block(1, options)}; ${expression(1, options)} }`,
    form`(a, síla) { b = 0; p = [a, ${small}]; ${first.statements}; ${first.x} }`,
    fc.constantFrom("(a, b) = a > b", "(a, b) = a + a - b", "(a, b) = if a then b else 1k2"),
  );
  const results = fc.oneof(
    x,
    form`output first = ${x} given ${condition}; output "a second" = ${x}`,
    form`output early = ${x}${fc.constantFrom("", " given a > 0")}; given ${condition}; output late = sum(p); b`,
    form`output total = sum(p); output down = count(p <= 0) given ${x}`,
  );
  return form`def f${f}
def g(p, a) { b = 1; síla = 2; ${second.statements}; ${second.p} }
a = ${small}; b = ${number(-2, 3)}; síla = ${small}; p = [${small}, ${small}${fc.constantFrom("", ", 2", ", a")}]
${statements}
${results}
def h(p) { a = 0; b = 2; síla = -1; ${second.statements}; ${second.x} }`;
}

/** Valid scripts with small pools, named or not, in and out of functions, branches and loops. */
export function poolScripts(options: ScriptOptions): Text {
  const count = fc.constantFrom("1", "2", "2", "3", "0", "(a)", "(1k2)");
  const die = fc.oneof(fc.constantFrom("k2", "k2", "k3", "k(2)", "k(a + 1)", "k{1,4}"), otherDie(options));
  const roll = fc.constantFrom(
    "1k2",
    "2k2",
    "2 * 1k2",
    "1k2 + a",
    "b",
    "1k{0,5}",
    "f(1)",
    "4 / (1k2 - b)",
    ...(options.endless ? ["2k6+"] : []),
  );
  const fresh = fc.oneof(
    form`pool(${count}${die})`,
    form`pool(${count}${die})`,
    form`pool(1${die}, ${count}k2)`,
    form`rolls(${fc.constantFrom("1", "2", "2", "a")}, ${roll})`,
    fc.constantFrom("pool(1k3, 2k2)", "pool(3k2kh2)", "pool(rolls(2, 1k2), 1k3)", "pool(2k2, [a])", "pool(2k2dl, 1k3)"),
  );
  const whole = fc.oneof(fc.constantFrom("p", "p", "p", "q"), fc.constant("p"), fresh);
  const from = fc.constantFrom("1", "1", "2", "-1", "a");
  const list = fc.oneof(
    whole,
    whole,
    form`${whole}[${from}..${fc.constantFrom("-1", "-1", "-2", "1", "min(len(p), 2)")}]`,
    fc.constantFrom("sort(p)", "p[2..-1][1..-2]", "(if a > 1 then p else q)", "g(p)", "pool(p, q)"),
  );
  const number = fc.oneof(
    form`${fc.constantFrom("sum", "sum", "len", "min", "max")}(${list})`,
    form`${list}[${fc.constantFrom("1", "1", "-1", "2", "a")}]`,
    form`count(${list} ${comparison} ${fc.oneof(fc.constantFrom("2", "1", "a", "b", "1k2", "max(q)"), list)})`,
    form`count(2 ${comparison} ${list})`,
    form`h(${list})`,
    form`f(${fc.constantFrom("2", "a")})`,
  );
  const x = fc.oneof(number, number, form`(${number} + 3 * ${number})`, form`(if b > 0 then ${number} else 0)`);
  const step = fc.constantFrom(
    "t = 2 * t + n * face",
    "t = t + (n == 0)",
    "if n > 1 { b = face }",
    "t = t + n * sum(q)",
    "a = 1; t = t + n",
    "given n < 3; t = t - face",
    "face = n; t = t + face",
  );
  const line = fc.oneof(
    form`t = t + ${x}`,
    form`b = ${x}`,
    form`for face, n in ${list} { ${step} }`,
    form`for face, n, m in ${list}, ${list} { ${step}; t = t + (n > m) }`,
    form`t = count(p >= b); for face, n in p { ${step} }; for face, n in p { b = b + n }`,
    form`face = 0; n = 0; for face, n in ${list} { b = b + n }; t = t + face + n`,
    form`for x in ${list} { t = 2 * t + x }`,
    fc.constantFrom(
      "a = 3 - a",
      "b = b + 1",
      "given t < 3",
      "q = p",
      "q[1] = 1k2",
      "r = p[1..-2]; a = 1; t = t + sum(r)",
    ),
  );
  const statement = fc.oneof(
    line,
    line,
    form`if ${fc.oneof(fc.constant("a > 1"), x)} { ${line} } else { ${line} }`,
    form`i = 0; while i < a { i = i + 1; ${line}; b = b + 1 }`,
    form`for i in 1..2 { s = ${fresh}; b = b + 1; t = t + count(s >= b) + len(s); ${line} }`,
  );
  const statements = fc.array(statement, { maxLength: 3 }).map((lines) => lines.join("\n"));
  return form`def f(n) = sum(pool((n)k2)[1..1])
def g(p) = p[1..-2]
def h(p) { most = 0; for face, n in p { most = max(most, n * face) }; most }
a = ${fc.constantFrom("1", "2", "1k2")}; b = ${fc.constantFrom("0", "0", "2", "1k2 - 1")}; t = 0
p = ${fresh}; q = ${fc.constantFrom("pool(1k2)", "pool(2k2)", "pool(1k3)", "[2, 1]")}
${statements}
${fc.oneof(form`t + 10 * b`, form`t + ${x}`, form`output first = ${x}; output second = t + ${x} given ${x}`)}`;
}

/** A quick run with a fixed seed. FUZZ_RUNS multiplies its length, and FUZZ_SEED picks other cases. */
export function fuzzing(quickRuns: number): { numRuns: number; seed: number } {
  const { FUZZ_RUNS = "1", FUZZ_SEED = "1" } = process.env;
  return { numRuns: Math.ceil(quickRuns * Number(FUZZ_RUNS)), seed: Number(FUZZ_SEED) };
}

/** For a test that `fuzzing` can lengthen. */
export const FUZZ_TIMEOUT = 120_000 * Math.max(1, Number(process.env.FUZZ_RUNS ?? 1));
