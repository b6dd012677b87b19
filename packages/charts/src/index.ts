// Charts as data. Drawing them is in "./draw", which alone brings in Observable Plot.

export { balanceCharts, withNotesInTakeaway } from "./balance-charts.ts";
export { type Chart, COLOURS, tableOf } from "./chart.ts";
export { convergenceChart, distributionChart } from "./distribution-chart.ts";
export { type Openness, SAMPLED, VIEWS, type View } from "./distributions.ts";
export { eveningCharts } from "./evening-charts.ts";
export { fightBalanceCharts } from "./fight-balance-charts.ts";
export { leverCharts } from "./lever-chart.ts";
export { curveCharts } from "./question-charts.ts";
export { type NamedRoll, normalLike, rollsChart } from "./rolls-chart.ts";
export * from "./sheet-charts.ts";
export * from "./shift-chart.ts";
export { splitChart } from "./split-chart.ts";
export { sweepCharts } from "./sweep-charts.ts";
