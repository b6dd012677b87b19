import { defineConfig } from "vitest/config";

// Every test here starts the built command, so two at a time keep a small machine busy.
export default defineConfig({ test: { fileParallelism: false, maxConcurrency: 2, testTimeout: 180_000 } });
