// Compiles assembly/ into a TypeScript module, so that Node, Vite and esbuild all load the kernels the same way.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const target = join(root, "src", "kernels.generated.ts");
const sources = readdirSync(join(root, "assembly")).map((name) => join(root, "assembly", name));

const hash = createHash("sha256");
for (const file of [...sources, import.meta.filename, join(root, "package.json")]) hash.update(readFileSync(file));
const header = `// Built from assembly/ (${hash.digest("hex")}). Do not edit.\n`;

if (!existsSync(target) || !readFileSync(target, "utf8").startsWith(header)) {
  const { main } = await import("assemblyscript/asc");
  let binary;
  const flags = ["-O3", "--enable", "simd", "--runtime", "stub", "--noAssert", "--use", "abort="];
  // That warning is about vectors that cross to JavaScript. Ours only go from one file of assembly/ to another.
  flags.push("--disableWarning", "112");
  const { error } = await main(["assembly/index.ts", "--baseDir", root, "--outFile", "kernels.wasm", ...flags], {
    stderr: process.stderr,
    writeFile(_name, contents) {
      binary = contents;
    },
  });
  if (error) process.exit(1);
  writeFileSync(target, `${header}export const KERNELS: string = "${Buffer.from(binary).toString("base64")}";\n`);
}
