import fc from "fast-check";
import { comparison, form, otherDie, type ScriptOptions, type Text } from "./parts.ts";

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
