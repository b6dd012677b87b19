import type { Game } from "@kostka/workbench/catalogue";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { say } from "../../../state/preferences.ts";
import { Button, ProblemNote } from "../../../ui/fields.tsx";
import { focusSoon, lastOf } from "../../../ui/focus.ts";
import { RowTools } from "../../../ui/row-tools.tsx";
import { FoePickers, KeepMonster } from "../../characters/pickers.tsx";
import { BLANK_FOE, type FoeDraft, isEmptyFoe } from "../draft.ts";
import { actionSection } from "./action-list.tsx";
import { copyName, type Editing, eachOf, inside } from "./editor.ts";
import { foeParts } from "./foe-parts.ts";
import { Folds, WithStray } from "./folds.tsx";
import { Parts } from "./parts.tsx";
import { noteSection, onScenesParts, type Surroundings } from "./shared-parts.tsx";
import { StatBlockDialog } from "./stat-block-dialog.tsx";

function FoeFields({ foe, around }: { foe: Editing<FoeDraft>; around: Surroundings }): VNode {
  const { main, equipment, others, tactics } = foeParts(foe, around.system, say("Foe", "Protivník"));
  const sections = [
    equipment,
    others,
    tactics,
    actionSection(inside(foe, "actions", [])),
    { title: say("Joins in", "Kdy se zapojí"), parts: onScenesParts(foe, around) },
    noteSection(foe),
  ];
  return (
    <div class="stack">
      <Parts parts={main} />
      {foe.value.character && (
        <p class="hint">
          {say(
            "Its numbers come from a built character, as it was when it joined. A filled field overrides one.",
            "Čísla jsou z vytvořené postavy a její pozdější úpravy je nezmění. Co tu vyplníte, má přednost.",
          )}
        </p>
      )}
      <Folds sections={sections} />
      <KeepMonster foe={foe.value} game={around.system.id as Game} />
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
        <FoePickers game={around.system.id as Game} onPick={add} />
      </div>
      {isPasting && <StatBlockDialog onAdd={add} onClose={() => setPasting(false)} />}
    </div>
  );
}
