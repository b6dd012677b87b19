// Runs the browser tests against the built site. Without Chromium it skips them, unless they are required.
import { spawnSync } from "node:child_process";
import { PROGRAMS } from "./browsers.ts";

function run(command: string): void {
  const { status } = spawnSync(command, { stdio: "inherit", shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

if (PROGRAMS.chromium) {
  run("turbo run build --filter=@kostka/notebooks --output-logs=errors-only");
  run("pnpm --filter @kostka/e2e exec playwright test");
} else if (process.env.REQUIRE_BROWSER) {
  console.error("The browser tests are required, but no Chromium was found on the PATH or in CHROMIUM_PATH.");
  process.exit(1);
} else {
  console.warn("\nSKIPPED: the browser tests need Chromium. Install it, or name it in CHROMIUM_PATH.\n");
}
