#!/usr/bin/env node
// The built command's entry. Compiling the bundle takes longer than answering a check, so the build stores V8's
// compiled code beside it. Under another Node, or with other V8 flags, the bundle is simply compiled as usual.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import Module, { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";

const filename = join(import.meta.dirname, "main.cjs");
const cacheFile = join(import.meta.dirname, `main-${process.version}-${process.arch}.cache`);
const script = new Script(Module.wrap(readFileSync(filename, "utf8")), {
  filename,
  cachedData: existsSync(cacheFile) ? readFileSync(cacheFile) : undefined,
});

// Saved on exit, when it also holds the functions that were compiled on first use.
if (process.env.KOSTKA_SAVE_CODE_CACHE) process.on("exit", () => writeFileSync(cacheFile, script.createCachedData()));

// The chunks that load later require the bundle, and must find this run of it.
const load = createRequire(filename);
const bundle = Object.assign(new Module(filename), { filename, loaded: true });
load.cache[filename] = bundle;
script.runInThisContext()(bundle.exports, load, bundle, filename, import.meta.dirname);
