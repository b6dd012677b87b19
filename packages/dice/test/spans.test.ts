import { expect, test } from "vitest";
import { spansOf } from "../src/index.ts";

const partsOf = (script: string) =>
  spansOf(script)
    .filter(({ kind }) => kind !== "sign")
    .map(({ kind, from, to, defines }) => `${script.slice(from, to)}:${kind}${defines ? "!" : ""}`)
    .join(" ");

test.each([
  ["2k6+ + 3 # 1k4", "2k6+:dice 3:number # 1k4:comment"],
  ["2k6+3", "2k6:dice 3:number"],
  [
    "def f(a) = max(a, hlidka.advantage)",
    "def:keyword f:function! a:name! max:function a:name hlidka.advantage:setting",
  ],
  ["for i in p { síla = i }", "for:keyword i:name! in:keyword p:name síla:name! i:name"],
  ["for = 1; output x = for", "for:name! 1:number output:keyword x:name for:name"],
  ["Plavání (OBR) vs. 8", "Plavání:name OBR:name vs.:keyword 8:number"],
  ["1k0 − 🎲 + 4k6kh3", "1k0:unread 🎲:unread 4k6kh3:dice"],
])("the parts of %s", (script, parts) => {
  expect(partsOf(script)).toBe(parts);
});
