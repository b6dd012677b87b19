import { SCENE_KINDS } from "@kostka/workbench/adventure";
import type { ComponentChildren, VNode } from "preact";
import { say, translate } from "../../../state/preferences.ts";
import { TextField } from "../../../ui/fields.tsx";
import type { SceneDraft } from "../draft.ts";
import { type Editing, inside } from "./editor.ts";
import { FoeList } from "./foe-list.tsx";
import { Folds, WithStray } from "./folds.tsx";
import { example, Parts } from "./parts.tsx";
import { sceneForm } from "./scene-forms.tsx";
import type { Surroundings } from "./shared-parts.tsx";
import { useDrawn } from "./use-drawn.ts";

export const sceneLabel = (row: number): string => `${say("Scene", "Scéna")} ${row + 1}`;

interface Props {
  readonly scene: Editing<SceneDraft>;
  readonly around: Surroundings;
  /** Its odds in a line. */
  readonly chances?: string;
  /** The tools that move, copy and remove it. */
  readonly children: ComponentChildren;
}

export function SceneCard({ scene, around, chances, children }: Props): VNode {
  const { kind } = scene.value;
  const label = sceneLabel(around.row);
  const fields = useDrawn(scene, [around.system, around.party, around.scenes, around.row], (steady) => {
    const { main, sections } = sceneForm(steady, around);
    return (
      <>
        {kind === "fight" && <FoeList foes={inside(steady, "fight", [])} around={around} />}
        {main.length > 0 && <Parts parts={main} />}
        <Folds sections={sections} />
      </>
    );
  });
  const field = (key: "name" | "check"): Omit<Parameters<typeof TextField>[0], "label"> => {
    const { value, onChange, problems } = inside(scene, key, "");
    return { value, onChange, problem: problems.at(0), hideLabel: true };
  };
  return (
    <li class="scene" data-kind={kind} data-row={around.row} aria-label={label}>
      <WithStray problem={scene.problems.at(0)}>
        <div class="scene-head">
          <p class="scene-kind">
            <b>{around.row + 1}</b> {translate(SCENE_KINDS[kind])}
          </p>
          <TextField
            {...field("name")}
            label={`${label}: ${say("name", "název")}`}
            placeholder={say("Name of the scene", "Název scény")}
          />
          {kind === "check" && (
            <TextField
              {...field("check")}
              isCode
              label={`${label}: ${say("check", "hod")}`}
              placeholder={example(around.system.printing.exampleCheck)}
            />
          )}
          {children}
        </div>
        {kind === "check" && (
          <p class="row-chances">
            {chances && (
              <>
                <span class="hint">{say("In one roll", "Na jeden hod")}:</span> {chances}
              </>
            )}
          </p>
        )}
        {fields}
      </WithStray>
    </li>
  );
}
