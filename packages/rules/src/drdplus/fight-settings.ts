import { text } from "@kostka/base";
import { FIGHT_SETTINGS } from "../system/fight-settings.ts";
import { equipment, namesOf, rowsOf } from "../system/items.ts";
import { dice, flag, oneOf, SMALL, table, whole } from "../system/setting.ts";
import { underTopic } from "../system/topics.ts";
import { BOWS, CROSSBOWS, THROWN } from "./equipment.ts";
import { SURFACES } from "./surfaces.ts";

/** Shots, falls, and what a fight of many needs beyond the duel. The libraries are the one source for the first two. */
export const DRDPLUS_FIGHT_SETTINGS = {
  ...underTopic("equipment", {
    bows: equipment("missile", BOWS, "libraries", text("Bows", "Luky")),
    // A crossbow shoots with the strength that it needs.
    crossbows: equipment("missile", CROSSBOWS, "libraries", text("Crossbows", "Kuše"), ["strength"]),
    thrownWeapons: equipment("missile", THROWN, "libraries", text("Thrown weapons", "Vrhací zbraně")),
  }),
  ...underTopic("shots", {
    crossbowLoading: table(
      [0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2],
      "libraries",
      text(
        "Rounds to load a crossbow with 0 to 10 points of missing Strength",
        "Kola nabíjení kuše při 0 až 10 bodech chybějící Síly",
      ),
      { min: 0, max: 100 },
    ),
    shotRanges: table(
      { metres: [5.6, 11, 22, 45, 90], bonus: [3, 0, -3, -6, -9, -12] },
      "libraries",
      text("Distance of a shot: thresholds and bonuses", "Vzdálenost střelby: prahy a bonusy"),
      { min: -100, max: 1000, whole: false },
    ),
    shotDistance: whole(
      8,
      "assumed",
      text("Metres of a shot whose distance is not given", "Vzdálenost střelby v metrech, není-li zadána"),
    ),
    sizeHelpsShots: flag(
      true,
      "libraries",
      text("Half the target's Size adds to a shot", "Ke střelbě se přičítá polovina Velikosti cíle"),
    ),
    missilesTakeMaluses: flag(
      true,
      "assumed",
      text(
        "Missing skill and Strength hinder a shot as they do a blow",
        "Chybějící dovednost a Síla vadí při střelbě stejně jako zblízka",
      ),
    ),
  }),
  ...underTopic("hazards", {
    fallDie: dice("1k6", "libraries", text("Die of a fall", "Kostka pádu")),
    fallOffset: whole(5, "libraries", text("Taken from the power of a fall", "Odečítá se od síly pádu"), -100, 100),
    controlledJump: whole(
      2,
      "libraries",
      text("Metres that a controlled jump takes off", "Kolik metrů ubírá řízený skok"),
    ),
    surfaces: table(
      rowsOf(SURFACES),
      "libraries",
      text("What each surface adds to a fall", "Co k pádu přidává který povrch"),
      SMALL,
    ),
    usualSurface: oneOf(
      "assumed",
      text("The surface of a fall that names none", "Povrch při pádu, není-li zadán"),
      namesOf(SURFACES),
    ),
  }),
  ...FIGHT_SETTINGS,
};
