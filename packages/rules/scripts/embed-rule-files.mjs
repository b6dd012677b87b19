// Wraps each .kostka file in a module beside it, so that Node, Vite and the bundler all load the rules the same way.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

const root = join(import.meta.dirname, "..", "src");
const withSlashes = (path) => path.replaceAll(sep, "/");

for (const name of readdirSync(root, { recursive: true })) {
  const path = join(root, name);
  if (name.endsWith(".kostka.ts") && !existsSync(path.slice(0, -".ts".length))) rmSync(path);
  if (!name.endsWith(".kostka")) continue;
  // Comments would only weigh the page down. Their lines stay, so that an error names the right one.
  const source = readFileSync(path, "utf8").replace(/ *#.*/g, "");
  const reader = withSlashes(relative(dirname(path), join(root, "system", "rule-file.ts")));
  const module = `import { RuleFile } from "./${reader}";

export default new RuleFile(${JSON.stringify(withSlashes(name))}, ${JSON.stringify(source)});
`;
  const target = `${path}.ts`;
  if (!existsSync(target) || readFileSync(target, "utf8") !== module) writeFileSync(target, module);
}
