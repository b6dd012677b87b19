import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildSync } from "esbuild";

export const ROOT = join(import.meta.dirname, "..", "..");
export const COMMAND = join(ROOT, "dist", "cli.cjs");

/** Loading extra certificates slows every start alike, which would flatter any ratio to a bare Node. */
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** Runs a fresh Node, and gives its output and the wall time from start to exit. */
export function runNode(args: readonly string[]): { output: string; elapsed: number } {
  const started = performance.now();
  const output = execFileSync(process.execPath, args, { cwd: ROOT, env, encoding: "utf8", maxBuffer: 2 ** 28 });
  return { output, elapsed: performance.now() - started };
}

/** One of children/ as a single module, so that no TypeScript loader takes part in what is timed. */
export function bundle(child: string, platform: "node" | "browser"): string {
  const entryPoints = [join(import.meta.dirname, "children", child)];
  return buildSync({ entryPoints, platform, bundle: true, format: "esm", write: false }).outputFiles[0].text;
}

export function inScratchFolder<T>(work: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "kostka-bench-"));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
