// The form of a character or a monster given by numbers, out of the parts that an adventure's editor has.
import { GAME_SYSTEMS, type GameSystem } from "@kostka/workbench/catalogue";
import { say } from "../../state/preferences.ts";
import { GameSwitch, NumberField } from "../../ui/fields.tsx";
import type { FoeDraft } from "../adventure/draft.ts";
import { actionSection } from "../adventure/prepare/action-list.tsx";
import { type Editing, inside } from "../adventure/prepare/editor.ts";
import { fighterParts, placesWithFields, problemsOfKey } from "../adventure/prepare/fighter-parts.ts";
import { foeParts } from "../adventure/prepare/foe-parts.ts";
import { valueListPart } from "../adventure/prepare/foe-values.tsx";
import { gistOf, onlyIf, type Part, Parts, type Section, textPart } from "../adventure/prepare/parts.tsx";
import { noteSection } from "../adventure/prepare/shared-parts.tsx";
import { foeKeys } from "../adventure/to-document.ts";
import type { OwnFighter } from "./own-fighters.ts";
import type { Step } from "./steps.tsx";

function stepOf(id: string, { title, parts, hint }: Section, note = gistOf(parts)): Step {
  const isWrong = parts.some(({ problems }) => problems.length > 0);
  return {
    id,
    title,
    ...(isWrong ? { state: "wrong" } : { note }),
    draw: () => (
      <>
        <Parts parts={parts} />
        {hint && <p class="hint">{hint}</p>}
      </>
    ),
  };
}

function numberPart({ value, onChange, problems }: Editing<string>, label: string): Part {
  return {
    label,
    gist: value.trim() === "" ? undefined : `${label} ${value}`,
    problems,
    draw: () => (
      <div>
        <NumberField label={label} value={value} problem={problems.at(0)} onChange={onChange} />
      </div>
    ),
  };
}

/** The place of an attribute's own number. A base is another number, and stays among the other values. */
function placeOf(name: string, keys: readonly string[], { attributes }: GameSystem): number {
  return keys
    .map((it) => attributes.find(it))
    .findIndex(({ key, holds }) => !holds && key === attributes.find(name).key);
}

function attributePart({ value: hero, onChange, problems }: Editing<FoeDraft>, name: string, system: GameSystem): Part {
  const { values } = hero;
  const place = placeOf(name, foeKeys(hero), system);
  const [key, value] = place < 0 ? [name, ""] : values[place];
  const type = (typed: string): void =>
    onChange({ ...hero, values: place < 0 ? [...values, [key, typed]] : values.with(place, [key, typed]) });
  return numberPart({ value, onChange: type, problems: problemsOfKey(problems, key, system) }, name);
}

function actionsStep(fighter: Editing<FoeDraft>): Step {
  const actions = actionSection(inside(fighter, "actions", []));
  return stepOf("actions", { ...actions, title: say("Actions", "Akce") });
}

export function heroSteps(hero: Editing<FoeDraft>, system: GameSystem): Step[] {
  const parts = fighterParts(inside(hero, "values", []), hero.problems, system, "member");
  const names = system.printing.partyColumns;
  const keys = foeKeys(hero.value);
  const withFields = new Set([
    ...placesWithFields(keys, system, "member"),
    ...names.map((it) => placeOf(it, keys, system)),
  ]);
  const basics = [
    textPart(inside(hero, "name", ""), say("Name", "Jméno"), { size: "wide" }),
    ...onlyIf(system.life.hasHitPoints, numberPart(inside(hero, "hitPoints", ""), say("Hit points", "Životy"))),
    ...names.map((name) => attributePart(hero, name, system)),
  ];
  const modifiers =
    system.attributes.bases &&
    say(
      "Fill in the modifiers that you roll with, such as +2, not the bases.",
      "Vyplňte opravy, které se přičítají k hodu (třeba +2), ne základy atributů.",
    );
  const typed = say(
    "Copy them from the character sheet. What you leave empty is worked out from the equipment.",
    "Opište je z deníku postavy. Co necháte prázdné, spočítá se z výbavy.",
  );
  const skills = valueListPart(
    {
      foe: hero,
      system,
      elsewhere: withFields,
      words: {
        name: say("Skill", "Dovednost"),
        value: say("Rank", "Stupeň"),
        add: say("Add a skill", "Přidat dovednost"),
      },
    },
    say("Skills", "Dovednosti"),
  );
  return [
    stepOf("basics", { title: say("Basics", "Základ"), parts: basics, hint: modifiers }, hero.value.name),
    stepOf("equipment", { title: say("Equipment", "Výbava"), parts: parts.equipment, hint: parts.equipmentHint }),
    stepOf("numbers", { title: say("Combat", "Boj"), parts: [...parts.numbers, ...parts.more], hint: typed }),
    stepOf("skills", { title: say("Skills", "Dovednosti"), parts: [skills] }),
    stepOf("tactics", { title: say("Tactics", "Taktika"), parts: [...parts.tactics, ...noteSection(hero).parts] }),
    actionsStep(hero),
  ];
}

export function monsterSteps(monster: Editing<OwnFighter>, foe: Editing<FoeDraft>): Step[] {
  const { main, equipment, others, tactics } = foeParts(foe, GAME_SYSTEMS[monster.value.game], say("Name", "Jméno"));
  const label = say("Game", "Hra");
  const game: Part = {
    label,
    problems: [],
    draw: () => (
      <GameSwitch value={monster.value.game} onChange={(it) => monster.onChange({ ...monster.value, game: it })} />
    ),
  };
  return [
    stepOf("basics", { title: say("Basics", "Základ"), parts: [...main, game] }, monster.value.name),
    stepOf("equipment", equipment),
    stepOf("numbers", { ...others, title: say("More", "Další čísla") }),
    stepOf("tactics", tactics),
    actionsStep(foe),
    stepOf("note", noteSection(foe)),
  ];
}
