import fc from "fast-check";
import { block, comparison, expression, form, NAMES, name, number, type ScriptOptions, type Text } from "./parts.ts";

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
