// A scene in the few words that a GM needs to run it.

import { formatCount, formatSigned, inEach, type Text, text, verbatim } from "@kostka/base";
import { type Condition, type Effect, NOUNS, type Obstacle, type Rulebook, type Scene } from "@kostka/rules";
import { given, type MaybeText } from "../words.ts";
import type { TableMarks } from "./marks.ts";
import { isMet } from "./moves.ts";

function listed(label: Text, texts: readonly MaybeText[]): MaybeText {
  const parts = given(texts);
  return parts.length > 0 && inEach((it) => `${label[it]}: ${parts.map((part) => part[it]).join(", ")}`);
}

function effectWords(effect: Effect | undefined, { system }: Rulebook): MaybeText[] {
  const { damage, fall, surface, heal, breath, end } = effect ?? {};
  const unit = system.fall?.unit;
  const ground = surface === undefined ? "" : ` (${surface})`;
  return [
    fall !== undefined &&
      unit &&
      text(`a fall of ${formatCount(fall, unit, "en")}${ground}`, `pád ${formatCount(fall, unit, "cs")}${ground}`),
    damage === "half"
      ? text("half the damage", "poloviční zranění")
      : damage !== undefined && text(`damage ${damage}`, `zranění ${damage}`),
    breath !== undefined &&
      text(
        `${formatCount(breath, NOUNS.round, "en")} without air`,
        `${formatCount(breath, NOUNS.round, "cs")} bez vzduchu`,
      ),
    heal !== undefined && text(`healing ${heal}`, `léčení ${heal}`),
    end && text("the evening ends", "večer končí"),
  ];
}

const ROLLERS = {
  everyone: text("Everyone rolls", "Házejí všichni"),
  best: text("The best one rolls", "Hází nejlepší"),
  anyone: text("They take turns", "Zkoušejí to postupně"),
  others: text("The others roll", "Házejí ostatní"),
};

function checkLines({ check, x, modifier, opponent = {}, who = "everyone", need, tries = 1 }: Obstacle): MaybeText[] {
  return [
    verbatim(x === undefined ? check : `${check} (X = ${x})`),
    listed(
      text("Opponent", "Protivník"),
      Object.entries(opponent).map(([name, value]) => verbatim(`${name} ${value}`)),
    ),
    modifier !== undefined &&
      modifier !== 0 &&
      inEach((it) => `${formatSigned(modifier, it)} ${text("to the roll", "k hodu")[it]}`),
    Array.isArray(who) ? listed(text("Who rolls", "Hází"), who.map(verbatim)) : ROLLERS[who],
    need !== undefined && text(`${need} must succeed`, `Musí uspět aspoň ${need}`),
    tries > 1 && inEach((it) => formatCount(tries, { en: ["try", "tries"], cs: NOUNS.trial.cs }, it)),
  ];
}

function surpriseLine(side: Text, condition: Condition | boolean | undefined, marks: TableMarks): MaybeText {
  if (!condition) return false;
  if (condition === true) return side;
  return (
    isMet(marks, condition) &&
    (condition.chance === undefined ? side : inEach((it) => `${side[it]} (${condition.chance})`))
  );
}

function ownLines(scene: Scene, marks: TableMarks, book: Rulebook): MaybeText[] {
  if ("rest" in scene) {
    return [
      text(`Everyone heals ${scene.rest}`, `Každý si vyléčí ${scene.rest}`),
      scene.restores && text("Uses come back when you go on", "S další scénou se obnoví použití akcí"),
    ];
  }
  if ("harm" in scene) {
    const { who = "everyone" } = scene;
    const whom = Array.isArray(who)
      ? verbatim(who.join(", "))
      : who === "others"
        ? text("The others", "Ostatní")
        : text("Everyone", "Všichni");
    return [listed(whom, effectWords(scene.harm, book))];
  }
  const own =
    "fight" in scene
      ? [
          verbatim(scene.fight.map(({ name, count = 1 }) => (count > 1 ? `${count}× ${name}` : name)).join(", ")),
          surpriseLine(text("The party starts surprised", "Družina začíná překvapená"), scene.partySurprised, marks),
          surpriseLine(text("The foes start surprised", "Protivníci začínají překvapení"), scene.foesSurprised, marks),
          scene.rounds !== undefined &&
            listed(text("At most", "Nejvýše"), [inEach((it) => formatCount(scene.rounds ?? 0, NOUNS.round, it))]),
        ]
      : checkLines(scene);
  return [
    ...own,
    listed(text("On a failure", "Při neúspěchu"), effectWords(scene.onFailure, book)),
    listed(text("On a success", "Při úspěchu"), effectWords(scene.onSuccess, book)),
  ];
}

/** What is rolled or done in the present scene, first, and then its circumstances. */
export function sceneLines(scene: Scene, marks: TableMarks, book: Rulebook): Text[] {
  return given([
    ...ownLines(scene, marks, book),
    scene.chance !== undefined && text(`Chance that it happens: ${scene.chance}`, `Šance, že nastane: ${scene.chance}`),
    !isMet(marks, scene) && text("The outcomes so far do not lead here", "Dosavadní výsledky sem nevedou"),
  ]);
}
