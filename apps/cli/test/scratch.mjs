// Gives the whole run one temporary folder, and removes it afterwards.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), "kostka-test-"));
  provide("scratch", scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
