import { defineConfig } from "vitest/config";

// Generous, since no test here is about speed.
export default defineConfig({ test: { testTimeout: 120_000 } });
