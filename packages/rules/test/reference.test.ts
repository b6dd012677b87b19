import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CALCULATORS, PROFESSIONS, QUESTIONS, RACES, SETTINGS } from "../src/index.ts";

const pageOf = (game) => readFileSync(new URL(`../../../docs/${game}.md`, import.meta.url), "utf8");

describe.each(Object.keys(SETTINGS))("docs/%s.md", (game) => {
  const page = pageOf(game);

  test("names every setting", () => {
    expect(Object.keys(SETTINGS[game]).filter((key) => !page.includes(`\`${key}\``))).toEqual([]);
  });

  test("names no setting that is gone, and gives the defaults as they are", () => {
    const cells = [...page.matchAll(/^\|.*\| (`.*) \|$/gm)].map(([, lastCell]) => lastCell).join();
    const named = [...cells.matchAll(/`(\w+)`(?: = `(.*?)`)?/g)];
    expect(named.length).toBeGreaterThan(30);
    for (const [, key, value] of named) {
      expect(Object.keys(SETTINGS[game])).toContain(key);
      if (SETTINGS[game][key].kind !== "table") expect(value, key).toBe(String(SETTINGS[game][key].value));
    }
  });

  test("shows the command of every question and calculator", () => {
    const ids = [...QUESTIONS, ...CALCULATORS].map(({ id }) => id).filter((id) => id.startsWith(game));
    expect(ids.filter((id) => !new RegExp(`^kostka ${id}\\b`, "m").test(page))).toEqual([]);
  });
});

test("docs/drdplus.md portrays every race and profession", () => {
  const page = pageOf("drdplus");
  expect(Object.keys({ ...RACES, ...PROFESSIONS }).filter((id) => !page.includes(`| \`${id}\``))).toEqual([]);
});
