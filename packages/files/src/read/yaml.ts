import { attempt, KostkaError, type Text, text, unwrap } from "@kostka/base";
import { memberField } from "@kostka/rules";
import {
  Composer,
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  visit,
  type YAMLError,
  type YAMLMap,
} from "yaml";
import { fileError, type Loaded, type UserFile } from "../file.ts";
import { decode } from "./decode.ts";
import { tokensWithinLimits } from "./yaml-tokens.ts";

const NEEDS_QUOTES = text(
  'A value that holds ": ", a comma or " #", or starts with a sign such as * or [, needs quotes: check: "Past: (OBR) vs. 7".',
  'Hodnota, která obsahuje „: “, čárku či „ #“ nebo začíná znakem jako * či [, musí být v uvozovkách: check: "Past: (OBR) vs. 7".',
);

const NEEDS_BAR = text(
  'YAML would join the lines of this script into one. Write "script: |" above them.',
  "YAML by řádky tohoto skriptu spojil do jednoho. Napište nad ně „script: |“.",
);

const ADVICE: Partial<Record<YAMLError["code"], Text>> = {
  BLOCK_AS_IMPLICIT_KEY: NEEDS_QUOTES,
  BLOCK_IN_FLOW: NEEDS_QUOTES,
  BAD_SCALAR_START: NEEDS_QUOTES,
  TAG_RESOLVE_FAILED: NEEDS_QUOTES,
  TAB_AS_INDENT: text("Indent with spaces, not tabs.", "Odsazujte mezerami, ne tabulátory."),
};

/** Enough for a suite that reuses a few characters in every case; far too few for an alias bomb. */
const MOST_ALIASES = 2000;

type Refuse = (offset: number, advice: Text) => Error;

const isCutAtHash = (node: unknown): boolean =>
  isScalar(node) && node.type === "PLAIN" && /^\d/.test(node.comment ?? "");

const definitionLines = (script: string): number => script.match(/^[ \t]*def /gm)?.length ?? 0;

/** Folded onto the line of a comment, a function would be lost without a word. */
function hasFoldedDefinition(node: unknown, source: string): boolean {
  if (!isScalar(node) || !node.range) return false;
  return definitionLines(source.slice(node.range[0], node.range[1])) > definitionLines(String(node.value));
}

/** Catches what YAML accepts but the writer cannot have meant. */
function checkMap(map: YAMLMap, source: string, refuse: Refuse): void {
  const seen = new Set<string>();
  for (const { key, value } of map.items) {
    const offset = (isNode(key) && key.range?.[0]) || (map.range?.[0] ?? 0);
    const isCutAtComma = map.flow && value === null;
    if (!isScalar(key) || isCutAtComma || isCutAtHash(value)) throw refuse(offset, NEEDS_QUOTES);
    const name = String(key.value);
    if (name === "script" && hasFoldedDefinition(value, source)) throw refuse(offset, NEEDS_BAR);
    // In other lists, files of version 1 may have such a comment.
    const cutIntent = name === "expect" && isSeq(value) ? value.items.find(isCutAtHash) : undefined;
    if (isNode(cutIntent)) throw refuse(cutIntent.range?.[0] ?? offset, NEEDS_QUOTES);
    if (seen.has(name))
      throw refuse(offset, text(`The key "${name}" is there twice.`, `Klíč „${name}“ je tu dvakrát.`));
    seen.add(name);
  }
}

/** The furthest that a path leads, and its last key as the file spells it: `hitPoints` may be `Životy` there. */
function follow(document: Document, path: readonly (string | number)[]): { offset: number; field?: string } {
  let node: unknown = document.contents;
  let [offset, field] = [0, undefined as string | undefined];
  for (const step of path) {
    const keyed = isMap(node)
      ? node.items.map((pair) => ({ pair, name: String(isScalar(pair.key) && pair.key.value) }))
      : [];
    const { pair, name } =
      keyed.find((it) => it.name === step) ?? keyed.find((it) => memberField(it.name)?.field === step) ?? {};
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const marker = pair?.key ?? node;
    if (!isNode(marker)) return { offset };
    offset = marker.range?.[0] ?? offset;
    field = name ?? field;
  }
  return { offset, field };
}

/** Reads YAML, and so JSON too. Every scalar stays text, so that a character called 007 or No keeps its name. */
export function readYaml(file: UserFile): Loaded<unknown> {
  const source = decode(file);
  // Text copied from a web page has no-break spaces for plain ones. In a title, one may be what keeps ": " from YAML.
  const spaced = attempt(() => parseYaml(source.replaceAll("\u00a0", " "), file));
  const asWritten = spaced.problem && source.includes("\u00a0") ? attempt(() => parseYaml(source, file)) : spaced;
  return unwrap(asWritten.problem ? spaced : asWritten);
}

function parseYaml(source: string, file: UserFile): Loaded<unknown> {
  const lineCounter = new LineCounter();
  const refuse: Refuse = (offset, { en, cs }) =>
    fileError("bad-yaml", { file: file.name, line: lineCounter.linePos(offset).line }, en, cs);
  const options = {
    schema: "failsafe",
    customTags: ["null" as const],
    merge: true,
    // Such as !!binary and !!set, which would give values that are not text.
    resolveKnownTags: false,
    // Its check takes time that grows with the square of the keys, so checkMap does it.
    uniqueKeys: false,
  };
  try {
    const documents = [...new Composer(options).compose(tokensWithinLimits(source, file.name, lineCounter))].filter(
      ({ contents, errors }) => errors.length > 0 || !isScalar(contents) || contents.value !== null,
    );
    const [document, second] = documents;
    if (!document) return { content: {}, locator: () => ({ file: file.name }), warnings: [] };
    const error = document.errors.at(0) ?? document.warnings.find(({ code }) => code === "TAG_RESOLVE_FAILED");
    if (error) {
      const general = text(
        `This is not valid YAML or JSON: ${error.message}.`,
        "Tohle není platný YAML ani JSON. Zkontrolujte odsazení, závorky a uvozovky.",
      );
      throw refuse(error.pos[0], ADVICE[error.code] ?? general);
    }
    if (second)
      throw refuse(
        second.range[0],
        text(
          "A second document starts here. Keep one in a file.",
          "Tady začíná druhý dokument. V souboru smí být jen jeden.",
        ),
      );
    const anchors = new Set<string | undefined>();
    visit(document, {
      Node(_, node) {
        if (isAlias(node) && !anchors.has(node.source)) throw refuse(node.range?.[0] ?? 0, NEEDS_QUOTES);
        if (isMap(node)) checkMap(node, source, refuse);
        anchors.add(node.anchor);
      },
    });
    return {
      content: document.toJS({ maxAliasCount: MOST_ALIASES }),
      locator(path, lineInText = 0) {
        const { offset, field } = follow(document, path);
        const node = lineInText > 0 && document.getIn(path, true);
        if (isScalar(node) && lineInText > String(node.value).split("\n").length) return { file: file.name };
        const below = isScalar(node) && node.type === "BLOCK_LITERAL" ? lineInText : 0;
        return { file: file.name, line: lineCounter.linePos(offset).line + below, ...(field && { field }) };
      },
      warnings: [],
    };
  } catch (error) {
    if (error instanceof KostkaError) throw error;
    throw fileError(
      "bad-yaml",
      { file: file.name },
      "The YAML is nested too deep, merges (<<) what has no keys, or repeats an alias (*name) past the limit.",
      "YAML má příliš mnoho úrovní, slučuje (<<) něco, co nemá klíče, nebo příliš často opakuje alias (*jméno).",
    );
  }
}
