// Runs the browser tests against the built site. It skips those of a missing browser, unless all are required.
import { spawnSync } from "node:child_process";
import { THRIFTY_NODE } from "../scripts/thrifty-node.ts";
import { PROGRAMS } from "./browsers.ts";

// Reading extra certificates would double the time that Node takes to start, and nothing here uses TLS.
const { NODE_EXTRA_CA_CERTS: _certificates, ...inherited } = process.env;
// With no locale, Chromium cannot open a file whose path has an accent.
const env = { LANG: "C.UTF-8", ...inherited };

function run(command: string): void {
  const { status } = spawnSync(command, { stdio: "inherit", shell: true, env });
  if (status !== 0) process.exit(status ?? 1);
}

const missing = [
  !PROGRAMS.chromium && "All the browser tests need Chromium, on the PATH or named in CHROMIUM_PATH.",
  !PROGRAMS.firefox && "The main jobs in Firefox need it on the PATH, or named in FIREFOX_PATH.",
  !PROGRAMS.webkit && "The main jobs in WebKit need WebKitWebDriver and Xvfb on the PATH (Linux only).",
].filter(Boolean);

if (process.env.REQUIRE_BROWSER && missing.length > 0) {
  console.error(["All three browsers are required.", ...missing].join("\n"));
  process.exit(1);
}
if (PROGRAMS.chromium) {
  run("turbo run build --filter=@kostka/notebooks --output-logs=errors-only");
  run(`node ${THRIFTY_NODE.join(" ")} e2e/node_modules/@playwright/test/cli.js test --config e2e`);
}
for (const need of missing) console.warn(`SKIPPED: ${need}`);
