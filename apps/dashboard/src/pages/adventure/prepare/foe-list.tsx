import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { say } from "../../../state/preferences.ts";
import { Button, ProblemNote } from "../../../ui/fields.tsx";
import { BLANK_FOE, type FoeDraft, isEmptyFoe } from "../draft.ts";
import { actionSection } from "./action-list.tsx";
import { BuiltNote, FromBuilder } from "./built.tsx";
import { copyName, type Editing, eachOf, focusSoon, inside, lastOf } from "./editor.ts";
import { fighterParts } from "./fighter-parts.ts";
import { otherValuesSection } from "./foe-values.tsx";
import { Folds, WithStray } from "./folds.tsx";
import { onlyIf, Parts, textPart } from "./parts.tsx";
import { RowTools } from "./row-tools.tsx";
import { noteSection, onScenesParts, type Surroundings } from "./shared-parts.tsx";
import { StatBlockDialog } from "./stat-block-dialog.tsx";

function FoeFields({ foe, around }: { foe: Editing<FoeDraft>; around: Surroundings }): VNode {
  const { system } = around;
  const parts = fighterParts(inside(foe, "values", []), foe.problems, system, "foe");
  const main = [
    textPart(inside(foe, "name", ""), say("Foe", "Protivník"), { size: "double" }),
    textPart(inside(foe, "count", ""), say("How many", "Počet"), { placeholder: "1" }),
    ...onlyIf(system.life.hasHitPoints, textPart(inside(foe, "hitPoints", ""), say("Hit points", "Životy"))),
    ...parts.numbers,
  ];
  const flight = textPart(inside(foe, "fleesAt", ""), say("Flees when left with", "Uteče, když mu zbývá"), {
    placeholder: say("points or %", "body nebo %"),
    brief: (it) => `${say("flees when left with", "uteče, když zbývá")} ${it}`,
  });
  const sections = [
    { title: say("Equipment", "Výbava"), parts: parts.equipment, hint: parts.equipmentHint },
    otherValuesSection(foe, system, parts.more),
    { title: say("Tactics", "Taktika"), parts: [flight, ...parts.tactics] },
    actionSection(inside(foe, "actions", [])),
    { title: say("Joins in", "Kdy se zapojí"), parts: onScenesParts(foe, around) },
    noteSection(foe),
  ];
  return (
    <div class="stack">
      <Parts parts={main} />
      {foe.value.character && <BuiltNote />}
      <Folds sections={sections} />
    </div>
  );
}

export function FoeList({ foes, around }: { foes: Editing<readonly FoeDraft[]>; around: Surroundings }): VNode {
  const { value, onChange } = foes;
  const [isPasting, setPasting] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  const add = (added: FoeDraft): void => {
    onChange([...(isEmptyFoe(added) ? value : value.filter((it) => !isEmptyFoe(it))), added]);
    focusSoon(() => lastOf(list.current, ".foe")?.querySelector("input"));
  };
  const names = value.map(({ name }) => name);
  return (
    <div class="stack foes" ref={list}>
      {eachOf(foes, isEmptyFoe).map((foe, index) => {
        const name = `${say("Foe", "Protivník")} ${index + 1}`;
        return (
          <fieldset key={index} class="foe" aria-label={name}>
            <WithStray problem={foe.problems.at(0)}>
              <FoeFields foe={foe} around={around} />
              <RowTools
                name={name}
                onUp={index > 0 && (() => onChange(value.toSpliced(index - 1, 2, value[index], value[index - 1])))}
                onCopy={() =>
                  onChange(value.toSpliced(index + 1, 0, { ...foe.value, name: copyName(foe.value.name, names) }))
                }
                onRemove={() => onChange(value.toSpliced(index, 1))}
              />
            </WithStray>
          </fieldset>
        );
      })}
      <ProblemNote problem={foes.problems.find(({ place }) => place.path?.length === 0)} />
      <div class="actions">
        <Button once onClick={() => add(BLANK_FOE)}>
          {say("Add a foe", "Přidat protivníka")}
        </Button>
        <Button onClick={() => setPasting(true)}>{say("Paste a stat block", "Vložit z bestiáře")}…</Button>
        {around.system.characterValues && (
          <FromBuilder
            label={say("A foe from the builder", "Protivník z tvorby postav")}
            onPick={(character) => add({ ...BLANK_FOE, name: character.name, character })}
          />
        )}
      </div>
      {isPasting && <StatBlockDialog onAdd={add} onClose={() => setPasting(false)} />}
    </div>
  );
}
