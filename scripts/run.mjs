// The root scripts. They need only Node and npm: pnpm and everything else is installed on first use.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";

const root = join(import.meta.dirname, "..");
const [task, ...args] = process.argv.slice(2);
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const tools = join(root, ".tools", packageManager);
const bins = [join(tools, "node_modules", ".bin"), join(root, "node_modules", ".bin")];
const pathKey = Object.keys(process.env).find((key) => key.toUpperCase() === "PATH") ?? "PATH";
const env = {
  ...process.env,
  KOSTKA_BOOT: "1",
  TURBO_TELEMETRY_DISABLED: "1",
  [pathKey]: [...bins, process.env[pathKey]].join(delimiter),
};

/** Set-up talks on standard error, so that standard output holds only the task's results. */
const SET_UP = { stdio: ["ignore", 2, 2] };

function run(command, commandArgs, options = {}) {
  // On Windows the tools are .cmd files, which only a shell can start.
  const shell = process.platform === "win32" && command !== process.execPath;
  const quoted = shell ? commandArgs.map((arg) => `"${arg}"`) : commandArgs;
  const { status, error } = spawnSync(command, quoted, { cwd: root, env, stdio: "inherit", shell, ...options });
  if (error) console.error(`Cannot run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

const node = (script, scriptArgs = [], options = {}) =>
  run(process.execPath, [join(root, script), ...scriptArgs], options);

function install() {
  if (!existsSync(join(bins[0], "pnpm"))) {
    run(
      "npm",
      ["install", "--prefix", tools, "--global=false", "--dry-run=false", "--no-save", packageManager],
      SET_UP,
    );
  }
  const stampFile = join(root, "node_modules", ".kostka-installed");
  const stamp = createHash("sha256")
    .update(readFileSync(join(root, "pnpm-lock.yaml")))
    .digest("hex");
  if (!existsSync(stampFile) || readFileSync(stampFile, "utf8") !== stamp) {
    run("pnpm", ["install", "--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"], SET_UP);
    writeFileSync(stampFile, stamp);
  }
  node("packages/simulator/scripts/build-kernels.mjs", [], SET_UP);
  node("packages/rules/scripts/embed-rule-files.mjs", [], SET_UP);
}

function turbo(name, ...flags) {
  run("turbo", ["run", name, ...flags]);
}

function build() {
  run("turbo", ["run", "build:dist", "--output-logs=errors-only"], SET_UP);
}

/** Runs the command from source, in the folder where the user typed it. */
function kostka(commandArgs, cwd = process.env.INIT_CWD ?? root) {
  const typed = commandArgs[0] === "--" ? commandArgs.slice(1) : commandArgs;
  node("node_modules/tsx/dist/cli.mjs", [join(root, "apps/cli/src/cli.ts"), ...typed], { cwd });
}

const WATCHED = ["suite", "hlidka-evening", "drdplus-evening"].map((name) => `benchmarks/balance/${name}.yaml`);
const BASELINE = "benchmarks/balance/baseline.json";

const TASKS = {
  build,
  prepare: build,
  start() {
    build();
    node("dist/cli.cjs", ["serve", ...args]);
  },
  dev: () => run("pnpm", ["--filter", "@kostka/dashboard", "dev"]),
  kostka: () => kostka(args),
  test() {
    // The three run side by side, and the packages' tests beside the build too, so that no core waits.
    const suites = ["test:packages", "@kostka/cli#test", "test:browser"];
    turbo(...suites, "--concurrency=3", "--continue=dependencies-successful", ...args);
  },
  lint: () => run("biome", ["ci", "--error-on-warnings"]),
  format: () => run("biome", ["check", "--write"]),
  typecheck() {
    turbo("typecheck", "--output-logs=errors-only");
    run("tsc", ["-p", "scripts"]);
  },
  gate() {
    kostka(["baseline", "check", ...WATCHED, "--against", BASELINE, ...args], root);
    const examples = readdirSync(join(root, "examples")).filter((name) => name.endsWith(".yaml"));
    kostka(["check", ...examples.map((name) => `examples/${name}`)], root);
  },
  "gate:accept": () => kostka(["baseline", "write", ...WATCHED, "--out", BASELINE], root),
  "check-install": () => run("tsx", ["scripts/check-install.ts"]),
  notebooks: () => run("pnpm", ["--filter", "@kostka/notebooks", "dev"]),
  bench() {
    build();
    run("tsx", ["benchmarks/speed/run.ts", ...args]);
  },
};

// An install runs `prepare`, and `prepare` installs. Only npm's own pack or git install should get past this.
const isInnerInstall =
  process.env.KOSTKA_BOOT ||
  (process.env.npm_config_user_agent?.startsWith("pnpm") && process.env.npm_command !== "pack");
if (task !== "prepare" || !isInnerInstall) {
  install();
  TASKS[task]();
}
