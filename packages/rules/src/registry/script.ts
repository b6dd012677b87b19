// The `script` of a ruleset, as it is read and checked.
import { inEach, isBlank, KostkaError, lenient, type Schema, type Text, text, wrongValue } from "@kostka/base";
import { build, checkDefinitions, type Library, link, printExpression } from "@kostka/dice";
import * as v from "valibot";
import { HouseScript } from "../system/house-script.ts";
import type { Scope } from "../system/scope.ts";
import { SYSTEMS } from "./systems.ts";

/** Gives an error the script and its line in that. Whoever read the script from a file turns this into the file's. */
function inScript<T>(written: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof KostkaError)) throw error;
    // A circle of calls may close in a game's rule file.
    const isOwn = (error.place.notation ?? written) === written;
    const offset = isOwn ? (error.place.offset ?? 0) : Math.max(0, written.search(/(?<=def +)\S+\./i));
    const line = written.slice(0, offset).split("\n").length;
    throw new KostkaError(error.code, error.text, { notation: written, offset, line });
  }
}

export function scriptFrom(written: string): HouseScript {
  return inScript(written, () => new HouseScript(written, SYSTEMS));
}

function readScript(value: unknown): string {
  if (isBlank(value)) return "";
  if (typeof value !== "string") {
    throw wrongValue(
      value,
      text('functions as text, on the lines under "script: |"', "text funkcí na řádcích pod „script: |“"),
    );
  }
  const written = value.replace(/\r\n?/g, "\n");
  scriptFrom(written);
  return written;
}

export const SCRIPT: Schema<string> = v.pipe(
  lenient(readScript, v.string()),
  v.metadata({
    description:
      "Functions of your own, some of which replace a rule / Vlastní funkce, z nichž některé nahrazují pravidlo",
  }),
);

/** The rules that a script can replace, each with the books' own definition to start from. */
export function replaceableRules(): { name: string; label: Text; definition: string }[] {
  return SYSTEMS.flatMap(({ replaceable = {}, ruleFiles, shortName }) =>
    ruleFiles
      .flatMap(({ script }) => script.definitions)
      .filter(({ name }) => Object.hasOwn(replaceable, name))
      .map(({ name, parameters, result }) => ({
        name,
        label: inEach((language) => `${replaceable[name].label[language]} (${shortName})`),
        definition: `def ${name}(${parameters.join(", ")}) = ${printExpression(result)}`,
      })),
  );
}

function withoutGame(name: string, offset: number, scope: Scope): KostkaError | undefined {
  const full = SYSTEMS.map(({ id }) => `${id}.${name}`).find((it) => scope.setting(it) !== undefined);
  if (full === undefined) return undefined;
  const words = text(
    `A setting needs its game before it. Did you mean "${full}"?`,
    `Před název nastavení patří název hry. Nemá to být „${full}“?`,
  );
  return new KostkaError("unknown-setting", words, { offset });
}

/** Refuses unknown names, wrong calls and recursion, in functions that nothing calls too. It runs none of them. */
export function checkScript(scope: Scope): void {
  const { source, functions } = scope.script;
  // As numbers, flags and choices rule out no branch, so a script that passes does so under any of their values.
  const known = scope.library((name) => (typeof scope.setting(name) === "boolean" ? 0 : undefined));
  const library: Library = {
    ...known,
    unknown: (name, at) => withoutGame(name, at, scope) ?? known.unknown?.(name, at),
  };
  inScript(source.text, () => {
    checkDefinitions({ definitions: [...functions.values()], statements: [], source }, library);
    // A rule takes numbers and gives one, which only a call shows.
    for (const { name, parameters, at } of functions.values()) {
      if (!name.includes(".")) continue;
      const call = { ...build.call(name, ...parameters.map(() => 0)), at };
      link({ definitions: [], statements: [build.output(null, build.apply(call, "+", 0))], source }, library);
    }
  });
}
