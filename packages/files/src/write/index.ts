// The writers alone, for those who load them on demand: the readers bring a large encoding detector.
export type { Figure } from "./html.ts";
export { REPORT_FORMATS, type ReportFormat, writeReport } from "./report.ts";
export { writeYaml } from "./yaml.ts";
