import { idsOf } from "@kostka/base";
import { Party } from "../adventure/party.ts";
import type { Adventure } from "../formats/adventure.ts";
import { GAMES } from "../registry/games.ts";
import { rulebookOf } from "../registry/ruleset.ts";
import { foeVariables, memberVariables } from "./fighters.ts";
import { sceneVariables } from "./scenes.ts";
import { settingVariables } from "./settings.ts";
import type { Situation, Variable } from "./variable.ts";

/** Everything that can be varied in an adventure: the keys of its members, foes and scenes, and the settings. */
export function adventureVariables({ subject, rules }: Situation<Adventure>): Variable<Adventure>[] {
  const party = new Party(subject.party, rulebookOf(rules, subject.game));
  return [
    ...memberVariables(subject, party),
    ...foeVariables(subject, party),
    ...sceneVariables(subject, party),
    ...idsOf(GAMES).flatMap((game) => settingVariables<Adventure>(rules, game, game !== subject.game)),
  ];
}
