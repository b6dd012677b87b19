// Reading an adventure piece by piece, as an editor does.
export {
  ADVENTURE_KEYS,
  ADVENTURE_LIMITS,
  type Adventure,
  adventureDocument,
  checkCount,
  headerName,
  type Member,
  type Obstacle,
  readCellValue,
  readMember,
  readObstacle,
  readWho,
  withPlainKeys,
} from "@kostka/rules";
