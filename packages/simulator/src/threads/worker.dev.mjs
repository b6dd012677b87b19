// Node 20 cannot start a worker from TypeScript, so running from source goes through this file.
// Bundling takes a fraction of the time that loading each module through a hook does.
import { build } from "esbuild";

const { outputFiles } = await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: ["./worker.ts"],
  bundle: true,
  platform: "node",
  format: "esm",
  write: false,
});
const code = `${outputFiles[0].text}//# sourceURL=${import.meta.url}`;
await import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`);
