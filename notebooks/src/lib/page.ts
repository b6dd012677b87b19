// The parts of a page that every notebook shares.

import { formatCell, type Language, type Table, text } from "@kostka/base";
import { type Chart, tableOf } from "@kostka/charts";
import { draw } from "@kostka/charts/draw";

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  children: readonly (Node | string)[],
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function heading(title: string): HTMLElement {
  document.title = `${title} · Kostka`;
  return element("h1", [title]);
}

export function linkToIndex(language: Language): HTMLElement {
  const label = text("← All notebooks", "← Všechny zápisníky")[language];
  return element("nav", [element("a", [label], { href: `./index.html?lang=${language}` })]);
}

export function table({ title, columns, rows }: Table, language: Language): HTMLElement {
  const row = (tag: "th" | "td", cells: Table["rows"][number]): HTMLElement =>
    element(
      "tr",
      cells.map((cell) => element(tag, [formatCell(cell, language)])),
    );
  return element("table", [
    element("caption", [title]),
    element("thead", [row("th", columns)]),
    element(
      "tbody",
      rows.map((cells) => row("td", cells)),
    ),
  ]);
}

export function figure(chart: Chart, width: number): HTMLElement {
  const { title, takeaway, language } = chart;
  return element("figure", [
    element("h3", [title]),
    draw(chart, { width, interactive: true }),
    element("details", [
      element("summary", [text("As a table", "Jako tabulka")[language]]),
      table(tableOf(chart), language),
    ]),
    element("figcaption", [takeaway]),
  ]);
}

export function download(name: string, content: string): HTMLElement {
  const href = `data:text/yaml;charset=utf-8,${encodeURIComponent(content)}`;
  return element("a", [name], { href, download: name });
}

/** Stops a cell's work once the cell is run anew. */
export function until(invalidation: Promise<unknown>): AbortSignal {
  const stop = new AbortController();
  void invalidation.then(() => stop.abort());
  return stop.signal;
}

const lastValues = new Map<string, unknown>();

/** A change of language builds every input anew. This gives the new one the value that the reader had chosen. */
export function remembered<Input extends HTMLElement & { value: unknown }>(key: string, input: Input): Input {
  if (lastValues.has(key)) input.value = lastValues.get(key);
  input.addEventListener("input", () => lastValues.set(key, input.value));
  // Inputs labels only the number box of a slider.
  input.querySelector("[type=range]")?.setAttribute("aria-label", input.querySelector("label")?.textContent ?? key);
  return input;
}
