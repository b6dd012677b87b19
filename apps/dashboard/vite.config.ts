import { defineConfig, type Plugin, type Rolldown } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { parse } from "yaml";

/** WebAssembly needs wasm-unsafe-eval, and Plot puts a style element into each chart. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self'",
  "manifest-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** In the page itself, so that it holds on any static host. The development server needs more, and goes without. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY }, injectTo: "head-prepend" },
  ],
};

const yamlAsData: Plugin = {
  name: "yaml-as-data",
  transform: (source, id) =>
    id.endsWith(".yaml") ? { code: `export default ${JSON.stringify(parse(source))};`, moduleType: "js" } : undefined,
};

const WORKER_URL = "?worker&url";

/**
 * Vite bundles a worker apart from the page, so both would bring their own copy of the rules and the notation. As one
 * more entry of the page's build, it shares those files, and the browser fetches them once.
 */
const workerSharesChunks: Plugin = {
  name: "worker-shares-chunks",
  apply: "build",
  enforce: "pre",
  load(id) {
    if (!id.endsWith(WORKER_URL)) return undefined;
    const chunk = this.emitFile({ type: "chunk", id: id.slice(0, -WORKER_URL.length) });
    return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
  },
};

/**
 * Left alone, the bundler makes a file for each set of pages that share some code, and a page waits for forty. The
 * first group that matches takes a module, along with all that it imports.
 */
const SHARED_FILES: Rolldown.CodeSplittingGroup[] = [
  // Workers load "start", "core" and "adventures" too, so nothing in those may need a document.
  { name: "start", test: /[\\/]comlink[\\/]|preload-helper/ },
  { name: "core", test: /[\\/]engine[\\/]answers\.ts$/ },
  { name: "core", tags: ["$initial"], test: /[\\/]packages[\\/]/ },
  { name: "app", tags: ["$initial"], test: /^(?!.*engine\.worker\.ts$)/ },
  { name: "app", test: /[\\/](row-tools|job-progress)\.tsx$/ },
  {
    name: "adventures",
    minShareCount: 2,
    test: /[\\/]packages[\\/](rules|analysis|charts|workbench)[\\/]src[\\/](?!files|draw)/,
  },
  { name: "shelves", minShareCount: 2, test: /[\\/]dashboard[\\/]src[\\/](pages|ui)[\\/]/ },
];

export default defineConfig({
  base: "./",
  worker: { format: "es" },
  server: { host: "127.0.0.1" },
  build: {
    target: "es2022",
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    license: { fileName: "licences.md" },
    // Preloading needs a document, and the worker has none.
    modulePreload: false,
    rolldownOptions: { output: { codeSplitting: { groups: SHARED_FILES } } },
  },
  plugins: [
    contentSecurityPolicy,
    yamlAsData,
    workerSharesChunks,
    VitePWA({
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*.{js,css,html,svg,png}"],
        // Taking over at once would delete the files that open pages still need.
        skipWaiting: false,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
      manifest: {
        name: "Kostka",
        short_name: "Kostka",
        description: "Dračí Hlídka · Dračí doupě Plus",
        lang: "cs",
        theme_color: "#1d2329",
        background_color: "#f5f4f0",
        icons: [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" })),
      },
    }),
  ],
});
