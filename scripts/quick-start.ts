// Takes out of a bundle what Node would spend time on before the first line of an answer.
import type { Plugin } from "rolldown";
import { Visitor } from "rolldown/utils";

/** V8 builds the character classes of each such literal as it reads the file, to check it, even if it never runs. */
export const deferUnicodePatterns: Plugin = {
  name: "defer-unicode-patterns",
  renderChunk(code) {
    const parts: string[] = [];
    let copied = 0;
    new Visitor({
      Literal(node) {
        if (!("regex" in node) || !/\\p\{/i.test(node.regex.pattern)) return;
        const { pattern, flags } = node.regex;
        parts.push(code.slice(copied, node.start), ` RegExp(${JSON.stringify(pattern)}, "${flags}")`);
        copied = node.end;
      },
    }).visit(this.parse(code));
    return parts.join("") + code.slice(copied);
  },
};

const NOTHING = "\0nothing";

/** Commander loads this module of Node's for subcommands that are programs of their own. We have none. */
export const withoutChildProcesses: Plugin = {
  name: "without-child-processes",
  resolveId: (source, importer) =>
    source === "node:child_process" && importer?.includes("commander") ? NOTHING : null,
  load: (id) => (id === NOTHING ? "export {};" : null),
};
