export { readBaseline, writeBaseline } from "./baseline.ts";
export { holdsFighter, loadCharacter, loadFighter, loadMember } from "./fighter.ts";
export { explaining, type Loaded, type Open, type UserFile } from "./file.ts";
export {
  isTable,
  loadAdventure,
  loadAdventureDocument,
  loadAdventureOrSuite,
  loadParts,
  loadRules,
  loadRulesFile,
} from "./load.ts";
export { decode } from "./read/decode.ts";
export { findEntries } from "./read/tables.ts";
export * from "./write/index.ts";
