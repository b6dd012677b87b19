import fc from "fast-check";
import { block, comparison, expression, form, name, number, type ScriptOptions, type Text } from "./parts.ts";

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
