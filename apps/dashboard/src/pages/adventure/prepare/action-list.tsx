import { PLAY_LIMITS } from "@kostka/workbench/adventure";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { say } from "../../../state/preferences.ts";
import { Button } from "../../../ui/fields.tsx";
import { focusSoon, lastOf } from "../../../ui/focus.ts";
import { RowTools } from "../../../ui/row-tools.tsx";
import { type ActionDraft, isEmpty } from "../draft.ts";
import { type Editing, eachOf, inside } from "./editor.ts";
import { WithStray } from "./folds.tsx";
import { flagPart, onlyIf, type Part, Parts, type Section, textPart } from "./parts.tsx";

function actionParts(action: Editing<ActionDraft>): Part[] {
  const field = (key: Exclude<keyof ActionDraft, "half">): Editing<string> => inside(action, key, "");
  const roll = { size: "double", isCode: true } as const;
  return [
    textPart(field("name"), say("Name of the action", "Název akce"), { size: "double" }),
    textPart(field("damage"), say("Damage", "Zranění")),
    textPart(field("heal"), say("Or healing", "Nebo léčení")),
    textPart(field("uses"), say("Uses", "Počet použití"), { placeholder: say("no limit", "neomezeně") }),
    textPart(field("targets"), say("Targets, or “all”", "Počet cílů, nebo „všichni“"), { placeholder: "1" }),
    textPart(field("check"), say("Check to use it, if any", "Hod na seslání, je-li třeba"), roll),
    ...onlyIf(
      isEmpty(action.value.heal),
      textPart(field("save"), say("The target's save, if any", "Záchranný hod cíle, má-li ho"), roll),
    ),
    ...onlyIf(
      !isEmpty(action.value.save),
      flagPart(
        inside(action, "half", false),
        say("A save only halves the damage", "Záchrana sníží zranění jen na polovinu"),
      ),
    ),
  ];
}

function ActionList({ actions }: { actions: Editing<readonly ActionDraft[]> }): VNode {
  const { value, onChange } = actions;
  const list = useRef<HTMLDivElement>(null);
  const add = (): void => {
    onChange([...value, {}]);
    focusSoon(() => lastOf(list.current, ".action")?.querySelector("input"));
  };
  return (
    <div class="stack wide" ref={list}>
      {eachOf(actions, isEmpty).map((action, index) => {
        const name = `${say("Action", "Akce")} ${index + 1}`;
        return (
          <fieldset key={index} class="action" aria-label={name}>
            <WithStray problem={action.problems.at(0)}>
              <Parts parts={actionParts(action)} />
              <RowTools
                name={name}
                onUp={index > 0 && (() => onChange(value.toSpliced(index - 1, 2, value[index], value[index - 1])))}
                onRemove={() => onChange(value.toSpliced(index, 1))}
              />
            </WithStray>
          </fieldset>
        );
      })}
      <div class="actions">
        <Button disabled={value.length >= PLAY_LIMITS.actions} onClick={add}>
          {say("Add an action", "Přidat akci")}
        </Button>
      </div>
    </div>
  );
}

export function actionSection(actions: Editing<readonly ActionDraft[]>): Section {
  const title = say("Spells and actions", "Kouzla a akce");
  const names = actions.value.flatMap((it, index) => (isEmpty(it) ? [] : [it.name?.trim() || `#${index + 1}`]));
  const gist = names.join(", ") || undefined;
  return {
    title,
    parts: [{ label: title, gist, problems: actions.problems, draw: () => <ActionList actions={actions} /> }],
    hint: say(
      "In a fight, the first action that has a use left and a target comes in place of an attack. Healing waits until someone is down to half, and is used between scenes too.",
      "V boji se místo útoku použije první akce, která ještě zbývá a má cíl. Léčí se, až někomu zbývá nejvýš polovina, a to i mezi scénami.",
    ),
  };
}
