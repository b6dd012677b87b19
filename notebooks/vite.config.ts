// Notebook Kit fetches its implicit libraries (Inputs, Plot, html, ...) from a CDN. The notebooks stay offline by
// importing what they use; of the implicit ones, only `md` is local.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { config, observable } from "@observablehq/notebook-kit/vite";
import { defineConfig } from "vite";

const root = join(import.meta.dirname, "src");
const pages = readdirSync(root).filter((name) => name.endsWith(".html"));

export default defineConfig({
  ...config(),
  root,
  // Kit's own template cannot find its fonts under pnpm.
  plugins: [observable({ template: join(import.meta.dirname, "template.tmpl") })],
  server: { host: "127.0.0.1" },
  worker: { format: "es" },
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    reportCompressedSize: false,
    rolldownOptions: { input: pages.map((name) => join(root, name)) },
  },
});
