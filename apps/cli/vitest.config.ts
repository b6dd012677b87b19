import { defineConfig } from "vitest/config";
import { SHARED_MODULES } from "../../vitest.config.ts";

// One test at a time, since they share the one lasting process of test/launch.ts.
export default defineConfig({
  test: { ...SHARED_MODULES, fileParallelism: false, globalSetup: "test/scratch.mjs" },
});
