// Installs the package as its users do, with plain npm and outside the checkout, and tries what it promises.
// The git install takes the checkout's HEAD, so it does not see uncommitted changes.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

const ROOT = join(import.meta.dirname, "..");
const SCHEMAS = ["adventure", "baseline", "character", "ruleset", "suite"];
const CHECK = "hlidka check --attribute 4 --skill 4 --difficulty 13 --json";
const PATIENCE_MS = 15 * 60_000;

/** A user has neither our tools on the path nor the variables of a script that started this one. */
const env = Object.fromEntries(
  Object.entries(process.env)
    .filter(
      ([name]) =>
        !/^(KOSTKA_BOOT|INIT_CWD|NODE_PATH|npm_(command|lifecycle|package|config_(user_agent|local_prefix)))/.test(
          name,
        ),
    )
    .map(([name, value = ""]) => [name, name.toUpperCase() === "PATH" ? withoutOurTools(value) : value]),
);

function withoutOurTools(path: string): string {
  return path
    .split(delimiter)
    .filter((folder) => !folder.endsWith(join("node_modules", ".bin")))
    .join(delimiter);
}

function run(command: string, cwd: string): string {
  try {
    return execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe", timeout: PATIENCE_MS });
  } catch (error) {
    const { stdout, stderr } = error as { stdout: string; stderr: string };
    throw new Error(`${command} failed:\n${stdout}${stderr}`);
  }
}

function checkCommand(project: string): void {
  const kostka = join("node_modules", ".bin", "kostka");
  const command = `${kostka} ${CHECK}`;
  const exact = JSON.parse(run(command, project));
  assert.deepEqual([exact.method, exact.chances.success], ["exact", 0.5]);

  const trials = 20_000_000;
  const simulated = JSON.parse(run(`${command} --trials ${trials} --seed 1 --workers 2`, project));
  assert.deepEqual([simulated.method, simulated.trials], ["simulated", trials]);
  assert.ok(Math.abs(simulated.chances.success - 0.5) < 5 * Math.sqrt(0.25 / trials));

  // The installed copy of the example, so that nothing comes from the checkout.
  const example = join("node_modules", "kostka", "examples", "hlidka-evening.yaml");
  const evening = JSON.parse(run(`${kostka} play ${example} --json`, project));
  assert.equal(evening.trials, 100_000);
  assert.ok(evening.chances.death > 0 && evening.chances.death < evening.chances.finished);
}

async function checkDashboard(project: string): Promise<void> {
  const server = spawn(process.execPath, ["node_modules/kostka/dist/cli.cjs", "serve", "--port", "0", "--json"], {
    cwd: project,
    env,
    stdio: ["ignore", "pipe", "inherit"],
    timeout: PATIENCE_MS,
  });
  const closed = once(server, "close");
  try {
    const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    assert.ok(line, "kostka serve gave no address.");
    const url = new URL(JSON.parse(line).url);
    assert.equal(url.hostname, "127.0.0.1");
    const page = await (await fetch(url)).text();
    const script = /<script[^>]* src="(\.?\/[\w./-]+\.js)"/.exec(page)?.[1];
    assert.ok(script, "The dashboard's page names no script.");
    const response = await fetch(new URL(script, url));
    assert.match(response.headers.get("content-type") ?? "", /javascript/);
    assert.ok((await response.text()).length > 0);
  } finally {
    server.kill();
    await closed;
  }
}

const CONSUMER = `
import { type Answer, ask, diff, play, sheet } from "kostka";

const adventure = {
  game: "hlidka",
  party: [{ name: "Willy", OBR: 2 }],
  obstacles: [{ name: "Wall", check: "(OBR) vs. 12", advantage: true }],
};
const exact: Answer = await ask("1k10 > 5");
const simulated: Answer = await ask("1k10 > 5", { trials: 1e7, workers: 2 });
const chance: number = sheet(adventure).rows[0].chances.Willy;
const shift: number = diff([adventure], { rules: { hlidka: { advantage: 3 } } }).maxShift;
const finished: number = (await play(adventure, { trials: 1000 })).chances.finished;
// @ts-expect-error This fails to compile if the types have turned into any.
exact.chanses;
console.log(JSON.stringify([exact.chances.success, simulated.method, chance, shift, finished]));
`;

const PRINTED = [0.5, "simulated", 0.5, 0.2, 1];

function checkLibrary(project: string): void {
  const compilerOptions = { strict: true, skipLibCheck: false, module: "nodenext", target: "es2022", types: [] };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["consumer.mts"] }));
  writeFileSync(join(project, "consumer.mts"), CONSUMER);
  run(`"${join(ROOT, "node_modules", ".bin", "tsc")}" -p .`, project);
  assert.deepEqual(JSON.parse(run("node consumer.mjs", project)), PRINTED);
}

/** Bundles the same program as for a browser. Node has no `Worker`, so it then answers on its own thread. */
async function checkBrowserEntry(project: string): Promise<void> {
  const folder = "node_modules/kostka/dist/browser";
  assert.deepEqual(readdirSync(join(project, folder)).sort(), [
    "kostka-worker-text.js",
    "kostka-worker.js",
    "kostka.js",
  ]);
  const { metafile } = await build({
    absWorkingDir: project,
    entryPoints: ["consumer.mjs"],
    outfile: "bundled.mjs",
    platform: "browser",
    format: "esm",
    bundle: true,
    metafile: true,
  });
  assert.ok(`${folder}/kostka.js` in metafile.inputs, "A bundler for browsers did not pick the browser entry.");
  assert.deepEqual(JSON.parse(run("node bundled.mjs", project)), PRINTED);
}

function checkSchemas(project: string): void {
  for (const name of SCHEMAS) {
    const path = run(`node -p "require.resolve('kostka/schemas/${name}.json')"`, project).trim();
    const schema = JSON.parse(readFileSync(path, "utf8"));
    // A character has two forms.
    assert.equal((schema.anyOf?.[0] ?? schema).properties.kostka.const, 1);
  }
}

async function checkInstall(project: string, source: string): Promise<void> {
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), JSON.stringify({ name: "consumer", private: true }));
  run(`npm install --no-audit --no-fund --allow-git=all "${source}"`, project);
  assert.deepEqual(
    readdirSync(join(project, "node_modules")).filter((name) => !name.startsWith(".")),
    ["kostka"],
  );
  checkCommand(project);
  await checkDashboard(project);
  checkLibrary(project);
  await checkBrowserEntry(project);
  checkSchemas(project);
  console.log(
    `Installed from ${source}: the command, the dashboard, the library, its browser entry and the schemas work.`,
  );
}

const scratch = mkdtempSync(join(tmpdir(), "kostka-install-"));
try {
  run(`npm pack --pack-destination "${scratch}"`, ROOT);
  const [tarball] = readdirSync(scratch);
  await checkInstall(join(scratch, "from-tarball"), join(scratch, tarball));

  // A repository of its own, since the checkout may be shallow, detached or a linked worktree.
  const repository = join(scratch, "repository");
  run(`git init --quiet --bare --initial-branch main "${repository}"`, scratch);
  run(`git fetch --quiet --depth 1 "${pathToFileURL(ROOT)}" HEAD:main`, repository);
  await checkInstall(join(scratch, "from-git"), `git+${pathToFileURL(repository)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
