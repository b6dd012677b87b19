// Charts as data. Drawing them is in "./draw", which alone brings in Observable Plot.
export { sheetChart, shiftChart } from "./adventure-charts.ts";
export { balanceCharts } from "./balance-charts.ts";
export { type Chart, COLOURS, tableOf } from "./chart.ts";
export {
  convergenceChart,
  distributionChart,
  type NamedRoll,
  normalLike,
  rollsChart,
  VIEWS,
  type View,
} from "./distribution-chart.ts";
export { exploredCharts } from "./question-charts.ts";
