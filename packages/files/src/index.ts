export { adventureDocument, readAdventure } from "./adventure.ts";
export { readBaseline, writeBaseline } from "./baseline.ts";
export { explaining, type Loaded, type Open, type UserFile } from "./file.ts";
export { isTable, loadAdventure, loadAdventureOrSuite, loadCharacter, loadParts, loadRules } from "./load.ts";
export { findEntries } from "./read/tables.ts";
export { tableCsv } from "./write/csv.ts";
export type { Figure } from "./write/html.ts";
export { REPORT_FORMATS, type ReportFormat, writeReport } from "./write/report.ts";
export { writeYaml } from "./write/yaml.ts";
