export { type Figure, REPORT_FORMATS, type ReportFormat, writeReport, writeYaml } from "@kostka/files/write";
