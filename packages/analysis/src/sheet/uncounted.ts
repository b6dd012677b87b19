// What only a played evening counts. The sheet, the diff and tuning say so, since they take each check by itself.

import { attempt, inEach, type Text, text, verbatim } from "@kostka/base";
import { type Adventure, fighterOf, GROUPS, isObstacle, type Obstacle, type Party } from "@kostka/rules";
import { given, namesInWords } from "../words.ts";

/** Who rolls, how often, and whether the scene is played at all. */
export function uncountedTerms({ who, need, tries, ifPassed, ifFailed, chance }: Obstacle): Text[] {
  const rollers = typeof who === "string" ? GROUPS[who] : verbatim(who?.join(", ") ?? "");
  return given([
    who !== undefined && text(`who rolls (${rollers.en})`, `kdo hází (${rollers.cs})`),
    need !== undefined && text(`how many must succeed (${need})`, `kolik jich musí uspět (${need})`),
    tries !== undefined && text(`the number of tries (${tries})`, `počet pokusů (${tries})`),
    ifPassed !== undefined &&
      text(`that “${ifPassed}” must be passed first`, `že scéna „${ifPassed}“ musí nejdřív skončit úspěchem`),
    ifFailed !== undefined &&
      text(`that “${ifFailed}” must be failed first`, `že scéna „${ifFailed}“ musí nejdřív skončit neúspěchem`),
    chance !== undefined && text(`the chance of the scene (${chance})`, `šance, že na scénu dojde (${chance})`),
  ]);
}

function uncountedEffects({ onSuccess, onFailure }: Obstacle): Text[] {
  const { heal, breath, end } = onFailure ?? {};
  return given([
    onSuccess !== undefined && text("what a success does", "co způsobí úspěch"),
    heal !== undefined && text(`healing after a failure (${heal})`, `léčení po neúspěchu (${heal})`),
    breath !== undefined && text(`rounds without air (${breath})`, `kola bez vzduchu (${breath})`),
    end === true && text("that a failure ends the evening", "že neúspěch ukončí večer"),
  ]);
}

const uncountedIn = (obstacle: Obstacle): Text[] => [...uncountedTerms(obstacle), ...uncountedEffects(obstacle)];

/** One sentence, or none if there is nothing to say. */
export function notCounted(parts: readonly Text[]): Text[] {
  const { en, cs } = inEach((language) => parts.map((part) => part[language]).join("; "));
  return parts.length === 0 ? [] : [text(`Not counted here: ${en}.`, `Tady se nepočítá: ${cs}.`)];
}

export const uncountedDetails = (obstacle: Obstacle): Text[] => notCounted(uncountedIn(obstacle));

/** Each is a list of names. */
export interface Uncounted {
  /** Fights, rests and harm with no roll. */
  readonly scenes: readonly string[];
  /** The checks with terms or effects that the sheet does not count. */
  readonly checks: readonly string[];
  readonly healers: readonly string[];
  /** The members who stay up past the point at which the sheet counts them down. */
  readonly tenacious: readonly string[];
}

export function uncountedOf({ obstacles, party }: Adventure, { members, book }: Party): Uncounted {
  const namesOf = (entries: readonly { name: string }[]): string[] => entries.map(({ name }) => name);
  const tenacious = members.filter((who) => {
    const fighter = attempt(() => fighterOf(who, { isFoe: false, fights: false, mayDrown: false }, book));
    return !fighter.problem && !who.limits.problem && fighter.value.knockOut !== who.limits.value.knockOut;
  });
  return {
    scenes: namesOf(obstacles.filter((scene) => !isObstacle(scene))),
    checks: namesOf(obstacles.filter((scene) => isObstacle(scene) && uncountedIn(scene).length > 0)),
    healers: namesOf(party.filter(({ actions }) => actions?.some(({ heal }) => heal !== undefined))),
    tenacious: namesOf(tenacious),
  };
}

/** What the sheet as a whole does not cover, and where to turn for it. Empty if it covers everything. */
export function scopeOf({ scenes, checks, healers, tenacious }: Uncounted, hasChecks: boolean): Text[] {
  const [left, healing, tenacity] = [namesInWords(scenes), healers.join(", "), tenacious.join(", ")];
  const sentences = given([
    scenes.length > 0 &&
      (hasChecks
        ? text(
            `The sheet lists only the checks, and leaves out ${left.en}.`,
            `Přehled obsahuje jen hody. Vynecháno: ${left.cs}.`,
          )
        : text(
            `The sheet lists only checks, and this adventure has none. It leaves out ${left.en}.`,
            `Přehled obsahuje jen hody a v tomto dobrodružství žádný není. Vynecháno: ${left.cs}.`,
          )),
    checks.length > 0 &&
      text(
        "Each row is one try by every character, and its details say what it does not count.",
        "Každý řádek je jeden pokus každé postavy. Co se v něm nepočítá, je v podrobnostech.",
      ),
    hasChecks &&
      healers.length > 0 &&
      text(`Healing actions are not counted (${healing}).`, `Léčivé akce se nepočítají (${healing}).`),
    hasChecks &&
      tenacious.length > 0 &&
      text(`Tenacity is not counted (${tenacity}).`, `Urputnost se nepočítá (${tenacity}).`),
  ]);
  const advice = text(
    "To learn who is left standing, play the evening (kostka play).",
    "Kdo zůstane na nohou, ukáže odehraný večer (kostka play).",
  );
  return sentences.length > 0 ? [...sentences, advice] : [];
}
