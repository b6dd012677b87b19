// Listing, changing and describing the settings.
export {
  amended,
  BOOKS,
  type Cells,
  cellName,
  changeInWords,
  describeChanges,
  houseRulesOf,
  itemsIn,
  type RuleChange,
  ruleChanges,
  rulesetOf,
  SETTINGS,
  type Setting,
  type Source,
  settingIn,
} from "@kostka/rules";
