// The tests of all the packages, as one run. Those of the command need the build, and have a config of their own.
import { configDefaults, defineConfig } from "vitest/config";
import { THRIFTY_NODE } from "./scripts/thrifty-node.ts";

/** Node 20 can mock a module only through Vite's runner, and a mock must not reach other files. */
const WITH_MOCKS = ["**/third-game.test.ts"];

/** Generous, since no test is about speed. */
const PATIENT = { testTimeout: 600_000, hookTimeout: 600_000 };

/** Node loads the modules itself, and files share them, along with the optimised code and the simulator's workers. */
export const SHARED_MODULES = {
  ...PATIENT,
  isolate: false,
  execArgv: [...THRIFTY_NODE, "--import", new URL("scripts/strip-types.mjs", import.meta.url).href],
  experimental: { viteModuleRunner: false, nodeLoader: false },
};

const exclude = [...configDefaults.exclude, "apps/cli/**", "e2e/**", ".tools/**"];

export default defineConfig({
  test: {
    // The build, the command's tests and the browser's run beside these.
    maxWorkers: "50%",
    projects: [
      {
        test: { ...SHARED_MODULES, name: "packages", include: ["**/*.test.ts"], exclude: [...exclude, ...WITH_MOCKS] },
      },
      { test: { ...PATIENT, name: "mocked", include: WITH_MOCKS, exclude } },
    ],
  },
});
