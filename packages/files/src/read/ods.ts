// What the workbook library does not tell of an ODS file: what is hidden, and how large it would grow.

export interface OdsSheet {
  readonly isHidden: boolean;
  /** Counted from 0. */
  readonly hiddenRows: Set<number>;
}

const attribute = (tag: string, name: string): string | undefined =>
  new RegExp(`:${name}\\s*=\\s*["']([^"']*)`).exec(tag)?.[1];

/** Undefined past `mostCells`. ODS stores a run of like cells as a count, so a few bytes can stand for a billion. */
export function surveyOds(content: string, mostCells: number): OdsSheet[] | undefined {
  const hiddenStyles = new Set<string | undefined>();
  const sheets: OdsSheet[] = [];
  let style: string | undefined;
  let [filledCells, row, run, isRowHidden] = [0, 0, 1, false];
  for (const [tag, kind] of content.matchAll(
    /<(?:\w+:)?(style|table(?:-properties|-row|-cell)?)[\s>][^<]*(?:<text:p)?/g,
  )) {
    if (kind === "style") style = attribute(tag, "name");
    else if (kind === "table-properties" && attribute(tag, "display") === "false") hiddenStyles.add(style ?? "");
    else if (kind === "table") {
      sheets.push({ isHidden: hiddenStyles.has(attribute(tag, "style-name")), hiddenRows: new Set() });
      row = 0;
    } else if (kind === "table-row") {
      run = Number(attribute(tag, "number-rows-repeated") ?? 1);
      isRowHidden = (attribute(tag, "visibility") ?? "visible") !== "visible";
      row += run;
    } else if (kind === "table-cell" && /value-type|formula|<text:p/.test(tag)) {
      filledCells += Math.max(1, run) * Math.max(1, Number(attribute(tag, "number-columns-repeated") ?? 1));
      if (!(filledCells <= mostCells)) return undefined;
      for (let back = 1; isRowHidden && back <= run; back++) sheets.at(-1)?.hiddenRows.add(row - back);
    }
  }
  return sheets;
}
