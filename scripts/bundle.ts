// Builds dist/: the command, the library with its types, the worker, the dashboard and the JSON Schemas.
import { execSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { build } from "rolldown";
import { jsonSchemas } from "../packages/files/src/schemas.ts";

rmSync("dist", { recursive: true, force: true });

/** Returns the source files that went in. dist/ is flat, because chunks find ./worker.js and ./web beside them. */
async function bundle(name: string, entry: string, format: "esm" | "cjs"): Promise<string[]> {
  const ending = format === "cjs" ? "cjs" : "js";
  const { output } = await build({
    input: { [name]: entry },
    platform: "node",
    preserveEntrySignatures: "allow-extension",
    transform: { target: "node20" },
    output: {
      dir: "dist",
      format,
      minify: true,
      entryFileNames: `[name].${ending}`,
      chunkFileNames: `${name}-[name].${ending}`,
    },
  });
  return output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
}

// Each by itself, so that a simple question loads one file. The command is CommonJS, which Node starts sooner.
const sources = [
  ...(await bundle("cli", "apps/cli/src/cli.ts", "cjs")),
  ...(await bundle("index", "packages/workbench/src/library.ts", "esm")),
  ...(await bundle("worker", "packages/simulator/src/threads/worker.ts", "esm")),
];

chmodSync("dist/cli.cjs", 0o755);

cpSync("apps/dashboard/dist", "dist/web", { recursive: true });

/** The libraries' licences ask that their notices travel with the code. The dashboard's build lists its own. */
function licenceOf(folder: string): string {
  const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `## ${name} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, "utf8") : ""}`;
}

const libraries = sources.flatMap(
  (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path.replaceAll("\\", "/"))?.[0] ?? [],
);
writeFileSync("dist/licences.md", [...new Set(libraries)].sort().map(licenceOf).join("\n"));

mkdirSync("dist/schemas");
for (const [name, schema] of Object.entries(jsonSchemas())) {
  writeFileSync(`dist/schemas/${name}.json`, `${JSON.stringify(schema, null, 2)}\n`);
}

/** Copies one declaration file and those that it imports, with paths that work outside the workspace. */
function publishTypes(module: string, done: Set<string>): void {
  if (done.has(module)) return;
  done.add(module);
  const source = readFileSync(`dist/all-types/${module}.d.ts`, "utf8");
  const rewritten = source.replace(
    /"(?:@kostka\/(\w+)(?:\/(\w+))?|(\.[^"]*)\.ts)"/g,
    (_, name, file = "index", relative) => {
      const target = name ? `${name}/src/${file}` : posix.join(posix.dirname(module), relative);
      publishTypes(target, done);
      return `"./${posix.relative(posix.dirname(module), target)}.js"`;
    },
  );
  mkdirSync(posix.dirname(`dist/types/${module}`), { recursive: true });
  writeFileSync(`dist/types/${module}.d.ts`, rewritten);
}

execSync("tsc -p scripts/tsconfig.types.json", { stdio: "inherit" });
publishTypes("workbench/src/library", new Set());
rmSync("dist/all-types", { recursive: true });
console.error(`Built dist/ (${readdirSync("dist", { recursive: true }).length} files).`);
