import type { Chart } from "../chart.ts";
import { drawBars } from "./bars.ts";
import { drawHeat } from "./heat.ts";
import { type Canvas, LETTER } from "./layout.ts";
import { drawSeries } from "./series.ts";
import { drawShift } from "./shift.ts";

function pictureOf(chart: Chart, canvas: Canvas): Element {
  if (chart.kind === "series") return drawSeries(chart, canvas);
  if (chart.kind === "heat") return drawHeat(chart, canvas);
  return chart.kind === "bars" ? drawBars(chart, canvas) : drawShift(chart, canvas);
}

/** Draws a chart as one SVG element. To a screen reader it is a picture with a description. */
export function draw(chart: Chart, canvas: Canvas): Element {
  const svg = pictureOf(chart, canvas);
  // Plot names its groups with aria-label, which is not allowed on an element with no role.
  for (const group of svg.querySelectorAll("[aria-label]")) {
    group.setAttribute("data-mark", group.getAttribute("aria-label") ?? "");
    group.removeAttribute("aria-label");
  }
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", `${chart.title}. ${chart.takeaway}`);
  return svg;
}

const FILE_WIDTH = 720;

const CAPTION_LINE = 16;

/** Writes lines under the picture, and makes room for them. */
function addCaption(svg: Element, sentences: readonly string[], document: Document): void {
  const perLine = new RegExp(`\\S.{0,${Math.floor(FILE_WIDTH / LETTER)}}(?= |$)|\\S{1,100}`, "g");
  const lines = sentences.flatMap((sentence) => sentence.match(perLine) ?? []);
  const top = Number(svg.getAttribute("height"));
  for (const [index, line] of lines.entries()) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", "text");
    element.setAttribute("y", String(top + CAPTION_LINE * (index + 1)));
    element.setAttribute("text-anchor", "start");
    element.textContent = line;
    svg.append(element);
  }
  const height = top + CAPTION_LINE * (lines.length + 1);
  svg.setAttribute("height", String(height));
  svg.setAttribute("viewBox", `0 0 ${FILE_WIDTH} ${height}`);
}

/** The chart as the text of an SVG file. One that stands alone needs a `caption`. */
export function svgOf(chart: Chart, document: Document, caption: readonly string[] = []): string {
  const svg = draw(chart, { width: FILE_WIDTH, document });
  if (caption.length > 0) addCaption(svg, caption, document);
  const title = document.createElementNS("http://www.w3.org/2000/svg", "title");
  title.textContent = `${chart.title}. ${chart.takeaway}`;
  svg.prepend(title);
  // The title says the same, and an HTML serialiser would leave < and & in an attribute, which is not XML.
  svg.removeAttribute("aria-label");
  svg.setAttribute("xmlns", "http://www.w3.org/2000/svg");
  // Drawing programs know neither CSS variables nor HTML's entities.
  return svg.outerHTML.replace(/="var\(--[\w-]+, (#\w+)\)"/g, '="$1"').replaceAll("&nbsp;", "&#160;");
}
