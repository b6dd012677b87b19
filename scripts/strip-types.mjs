// Lets Node load our TypeScript as it is, less the types. tsx and Vite both add code that slows the engines' loops.
import { readFileSync } from "node:fs";
import { register } from "node:module";
import { fileURLToPath } from "node:url";

// Node runs the hook below in a thread of its own, where it loads this file again.
if (!import.meta.url.endsWith("?hooks")) register(`${import.meta.url}?hooks`);

export async function load(url, context, next) {
  if (!url.startsWith("file:") || !new URL(url).pathname.endsWith(".ts")) return next(url, context);
  const { transformSync } = await import("rolldown/utils");
  const path = fileURLToPath(url);
  const { code, map, errors } = transformSync(path, readFileSync(path, "utf8"), { sourcemap: true, tsconfig: false });
  if (errors.length > 0) throw errors[0];
  const inlineMap = Buffer.from(JSON.stringify({ ...map, sourcesContent: undefined })).toString("base64");
  const source = `${code}\n//# sourceMappingURL=data:application/json;base64,${inlineMap}`;
  return { format: "module", source, shortCircuit: true };
}
