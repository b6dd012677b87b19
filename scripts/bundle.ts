// Builds dist/: the command, the library with its types, the worker, the dashboard and the JSON Schemas.
import { execSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { build } from "esbuild";
import { jsonSchemas } from "../packages/files/src/schemas.ts";

rmSync("dist", { recursive: true, force: true });

// Flat, because the chunks find ./worker.js and ./web through import.meta.url.
const { metafile } = await build({
  entryPoints: {
    cli: "apps/cli/src/cli.ts",
    index: "packages/workbench/src/library.ts",
    worker: "packages/simulator/src/threads/worker.ts",
  },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  minifySyntax: true,
  minifyWhitespace: true,
  // Some bundled libraries still call require().
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
  logLevel: "warning",
  metafile: true,
});

cpSync("apps/dashboard/dist", "dist/web", { recursive: true });

/** The libraries' licences ask that their notices travel with the code. The dashboard's build lists its own. */
function licenceOf(folder: string): string {
  const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `## ${name} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, "utf8") : ""}`;
}

const libraries = Object.keys(metafile.inputs).flatMap(
  (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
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
