export { readBaseline, writeBaseline } from "./baseline.ts";
export { explaining, type Loaded, type Open, type UserFile } from "./file.ts";
export {
  isTable,
  loadAdventure,
  loadAdventureDocument,
  loadAdventureOrSuite,
  loadCharacter,
  loadParts,
  loadRules,
} from "./load.ts";
export { findEntries } from "./read/tables.ts";
export type { Figure } from "./write/html.ts";
export { REPORT_FORMATS, type ReportFormat, writeReport } from "./write/report.ts";
export { writeYaml } from "./write/yaml.ts";
