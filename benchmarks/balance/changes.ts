// A small change to each setting, for showing that something notices it.
import { SETTINGS } from "@kostka/rules";

const OF_FIGHTS =
  "fightRounds partyTarget foeTarget frontRowShields startsLoaded surprisedAct healAt healsBetweenScenes";

/** No case of the suite uses these. The played evenings beside it do. */
export const IN_EVENINGS_ONLY = Object.entries({
  hlidka: `${OF_FIGHTS} activeDefenses baseDefenseRolls shotSpendsDefense surprisedDefend weapons rangedWeapons armours shields
    heavyWeaponMalus weaponDefendsWithShield`,
  drdplus: `${OF_FIGHTS} crossbowLoading healingEndsMalus`,
}).flatMap(([game, keys]) => keys.split(/\s+/).map((key) => `${game}.${key}`));

/** One cell of each table. */
export const SAMPLE_CELLS = {
  "hlidka.modifierFromBase": ["offset"],
  "hlidka.hitPointGrowth": ["base"],
  "hlidka.growth": ["perLevel"],
  "hlidka.weapons": ["smallsword", "attack"],
  "hlidka.rangedWeapons": ["heavy-crossbow", "reload"],
  "hlidka.armours": ["leather", "defense"],
  "hlidka.shields": ["wooden", "defense"],
  "drdplus.series": [12],
  "drdplus.unitBonuses": ["wounds"],
  "drdplus.sixths": ["amount", 3],
  "drdplus.tracking": ["perPractice"],
  "drdplus.lockAids": ["wire"],
  "drdplus.jumps": ["long", "running"],
  "drdplus.hunting": ["usualTime"],
  "drdplus.catchQuality": ["reptiles"],
  "drdplus.catchHealing": ["plants"],
  "drdplus.races": ["elf", "strength"],
  "drdplus.women": ["elf", "agility"],
  "drdplus.fatePoints": ["combination", "primary"],
  "drdplus.fateDice": ["combination", "primary", 2],
  "drdplus.gold": [3],
  "drdplus.skillPoints": ["fighter", "physical", 2],
  "drdplus.skillRanks": ["highest"],
  "drdplus.heightCorrection": ["divisor"],
  "drdplus.experience": ["levelOffset"],
  "drdplus.risesRunning": ["primary"],
  "drdplus.weapons": ["axe", "offense"],
  "drdplus.shields": ["buckler", "protection"],
  "drdplus.armours": ["chainmail", "protection"],
  "drdplus.helms": ["conical", "strength"],
  "drdplus.weaponSkill": ["attack", 1],
  "drdplus.missingStrength": ["armour", 2],
  "drdplus.grips": ["bothWounds"],
  "drdplus.woundRows": ["unconscious"],
  "drdplus.woundMalus": ["reach", 1],
  "drdplus.bows": ["long-bow", "offense"],
  "drdplus.crossbows": ["light-crossbow", "offense"],
  "drdplus.thrownWeapons": ["javelin", "offense"],
  "drdplus.crossbowLoading": [3],
  "drdplus.shotRanges": ["metres", 1],
  "drdplus.surfaces": ["rock"],
};

/** Where one point up or down is lost in rounding. */
export const COARSE = {
  "hlidka.tenacityReach": [50],
  "drdplus.shotDistance": [5, 11],
  "hlidka.healAt": [25],
  "drdplus.healAt": [25],
  "hlidka.fightRounds": [3],
  "drdplus.fightRounds": [3],
};

function nudged(cells, [key, ...rest], step) {
  if (key === undefined) return cells + step;
  const cell = nudged(cells[key], rest, step);
  return Array.isArray(cells) ? cells.with(key, cell) : { [key]: cell };
}

export function changesOf(name, { kind, value, choices, bounds }) {
  if (kind === "flag") return [!value];
  if (kind === "choice") return Object.keys(choices).filter((choice) => choice !== value);
  if (kind === "dice") return ["1k5"];
  if (kind === "number")
    return COARSE[name] ?? [value - 1, value + 1].filter((it) => it >= bounds.min && it <= bounds.max);
  if (!SAMPLE_CELLS[name]) throw new Error(`Add a cell of ${name} to SAMPLE_CELLS.`);
  return [nudged(value, SAMPLE_CELLS[name], 1)];
}

export const settings = Object.entries(SETTINGS).flatMap(([game, entries]) =>
  Object.entries(entries).map(([key, setting]) => ({ name: `${game}.${key}`, game, key, setting })),
);
