import { mapRecord } from "@kostka/base";
import { SCENE_KINDS } from "@kostka/workbench/adventure";
import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { ChanceLine } from "../../../engine/preparing.ts";
import { say, translate } from "../../../state/preferences.ts";
import { TextField } from "../../../ui/fields.tsx";
import { RowTools } from "../../../ui/row-tools.tsx";
import { Remarks } from "../../../ui/tables.tsx";
import type { SceneDraft } from "../draft.ts";
import { type Editing, inside } from "./editor.ts";
import { FoeList } from "./foe-list.tsx";
import { Folds, WithStray } from "./folds.tsx";
import { example, Parts } from "./parts.tsx";
import { sceneForm } from "./scene-forms.tsx";
import type { Surroundings } from "./shared-parts.tsx";
import { useDrawn } from "./use-drawn.ts";

const sceneLabel = (row: number): string => `${say("Scene", "Scéna")} ${row + 1}`;

/** Each check's chances in a line, by its row, since the sheet is out of sight while one types here. */
export type ChanceLines = ReadonlySignal<ReadonlyMap<number, ChanceLine> | undefined>;

function Chances({ lines, row }: { lines: ChanceLines; row: number }): VNode {
  const { chances, warnings } = lines.value?.get(row) ?? {};
  return (
    <>
      <p class="row-chances">
        {chances && <span class="hint">{say("In one roll", "Na jeden hod")}: </span>}
        {chances}
      </p>
      <Remarks warnings={warnings} />
    </>
  );
}

interface Props {
  readonly scene: Editing<SceneDraft>;
  readonly around: Surroundings;
  readonly lines: ChanceLines;
  readonly tools: Tools;
}

/** What moves, copies and removes it. False greys a tool out. */
type Tools = Readonly<Record<"onUp" | "onDown" | "onCopy" | "onRemove", (() => void) | false>>;

function SceneHead({ scene, around, tools }: Omit<Props, "lines">): VNode {
  const { kind } = scene.value;
  const label = sceneLabel(around.row);
  const field = (key: "name" | "check"): Omit<Parameters<typeof TextField>[0], "label"> => {
    const { value, onChange, problems } = inside(scene, key, "");
    return { value, onChange, problem: problems.at(0), hideLabel: true };
  };
  return (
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
      <RowTools name={label} {...tools} />
    </div>
  );
}

export function SceneCard({ scene, around, lines, tools }: Props): VNode {
  const { kind } = scene.value;
  // The head outlasts this drawing, and its tools must work on the latest draft.
  const latest = useRef(tools);
  latest.current = tools;
  const follows = [around.system, around.party, around.scenes, around.row, ...Object.values(tools).map(Boolean)];
  return useDrawn(scene, follows, (steady) => {
    const { main, sections } = sceneForm(steady, around);
    const steadyTools = mapRecord(tools, (tool, key) => tool && ((): void => (latest.current[key] || tool)()));
    return (
      <li class="scene" data-kind={kind} data-row={around.row} aria-label={sceneLabel(around.row)}>
        <WithStray problem={steady.problems.at(0)}>
          <SceneHead scene={steady} around={around} tools={steadyTools} />
          {kind === "check" && <Chances lines={lines} row={around.row} />}
          {kind === "fight" && <FoeList foes={inside(steady, "fight", [])} around={around} />}
          {main.length > 0 && <Parts parts={main} />}
          <Folds sections={sections} />
        </WithStray>
      </li>
    );
  });
}
