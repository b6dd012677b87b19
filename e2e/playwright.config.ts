import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "dot",
  // Generous, since no test here is about speed.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    locale: "en",
    serviceWorkers: "block",
  },
});
