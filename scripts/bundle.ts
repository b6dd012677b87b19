// Builds dist/: the command, the library for Node and for browsers with its types, the worker, the dashboard and the JSON Schemas.
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build, type RolldownOutput } from "rolldown";
import { dts } from "rolldown-plugin-dts";
import { jsonSchemas } from "../packages/files/src/schemas.ts";
import { deferUnicodePatterns, withoutChildProcesses } from "./quick-start.ts";

const LIBRARY = "packages/workbench/src/library.ts";

rmSync("dist", { recursive: true, force: true });

const sourcesOf = ({ output }: RolldownOutput): string[] =>
  output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));

/** Returns the source files that went in. dist/ is flat, because chunks find ./worker.js and ./web beside them. */
async function bundle(name: string, entry: string, format: "esm" | "cjs"): Promise<string[]> {
  const ending = format === "cjs" ? "cjs" : "js";
  const built = await build({
    input: { [name]: entry },
    platform: "node",
    plugins: [deferUnicodePatterns, withoutChildProcesses],
    // The library must not export what its chunks share.
    preserveEntrySignatures: entry === LIBRARY ? "strict" : "allow-extension",
    transform: { target: "node20" },
    output: {
      dir: "dist",
      format,
      minify: true,
      entryFileNames: `[name].${ending}`,
      chunkFileNames: `${name}-[name].${ending}`,
    },
  });
  return sourcesOf(built);
}

/** One file of dist/browser. `threads` is the condition that picks how the simulator starts its workers. */
async function bundleForBrowsers(
  name: string,
  entry: string,
  format: "esm" | "iife",
  threads: string,
): Promise<string[]> {
  const built = await build({
    input: `packages/workbench/src/browser/${entry}`,
    platform: "browser",
    resolve: { conditionNames: [threads, "browser", "import", "default"] },
    external: "./kostka-worker-text.js",
    makeAbsoluteExternalsRelative: false,
    transform: { target: "es2022" },
    output: { file: `dist/browser/${name}.js`, format, minify: true, codeSplitting: false },
  });
  return sourcesOf(built);
}

// Each by itself, so that a simple question loads one file. The command is CommonJS, which Node starts sooner.
const sources = [
  ...(await bundle("cli", "apps/cli/src/cli.ts", "cjs")),
  ...(await bundle("index", LIBRARY, "esm")),
  ...(await bundle("worker", "packages/simulator/src/threads/worker.ts", "esm")),
  ...(await bundleForBrowsers("kostka", "library.ts", "esm", "kostka-one-thread")),
  ...(await bundleForBrowsers("kostka-worker", "worker.ts", "iife", "kostka-own-script")),
];

// For a page that cannot start a worker from that file: one on another origin, or in a bundle that left it behind.
const workerScript = readFileSync("dist/browser/kostka-worker.js", "utf8");
writeFileSync("dist/browser/kostka-worker-text.js", `export const script = ${JSON.stringify(workerScript)};\n`);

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

/** The binary behind `tsc`. The plugin starts it without a shell, and on Windows `tsc` itself needs one. */
async function compiler(): Promise<string> {
  const { default: getExePath } = await import(new URL("getExePath.js", import.meta.resolve("typescript")).href);
  const [fs, module, path, url] = ["fs", "module", "path", "url"].map(process.getBuiltinModule);
  return getExePath({ fs, module, path, url });
}

/** One file of declarations. Users have none of the bundled packages, so a public type must not rest on one. */
async function bundleTypes(entry: string): Promise<void> {
  const { output } = await build({
    input: entry,
    platform: "node",
    external: /^(?!@kostka\/)[@a-z][^:]*$/,
    treeshake: { moduleSideEffects: false },
    plugins: [dts({ tsconfig: "packages/tsconfig.types.json", tsgo: { path: await compiler() }, emitDtsOnly: true })],
    output: { dir: "dist" },
  });
  const packages = output.flatMap((file) => (file.type === "chunk" ? file.imports : []));
  if (packages.length > 0) throw new Error(`The public types mention ${packages.join(", ")}.`);
}

await bundleTypes(LIBRARY);
console.error(`Built dist/ (${readdirSync("dist", { recursive: true }).length} files).`);
