import { formatChanceBriefly, type Problem } from "@kostka/base";
import { UNKNOWN } from "@kostka/workbench/sheet";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useJob } from "../../../engine/client.ts";
import { language, say } from "../../../state/preferences.ts";
import { GameSwitch, TextField } from "../../../ui/fields.tsx";
import { inGame } from "../library.ts";
import { inDraft, type Reading } from "../reading.ts";
import type { EditorProps } from "./editor.ts";
import { PartyEditor } from "./party-editor.tsx";
import { SceneList } from "./scene-list.tsx";

const MOST_IN_A_LINE = 10;

interface Props extends Omit<EditorProps, "problems"> {
  readonly reading: Reading;
  /** What stopped the evening from being played. Its path leads into the draft. */
  readonly unplayable?: Problem;
}

export function PrepareView({ draft, onChange, reading, unplayable }: Props): VNode {
  const { sheet, positions = reading.positions } = useJob("sheet", [reading]).value ?? {};
  const problems = useMemo(
    () => [
      ...reading.problems,
      ...(sheet?.problems.map((problem) => inDraft(problem, positions)) ?? []),
      ...(unplayable ? [unplayable] : []),
    ],
    [reading, sheet, unplayable],
  );
  const chancesOf = (row: number): string | undefined =>
    sheet?.rows
      .find(({ index }) => positions.obstacles[index] === row)
      ?.cells.slice(0, MOST_IN_A_LINE)
      .map(
        (cell, column) =>
          `${sheet.party[column].name}\u00a0${cell ? formatChanceBriefly(cell.success, language.value) : UNKNOWN}`,
      )
      .join(" · ");
  const editor = { draft, onChange, problems };
  // A new sheet changes nothing in it but the problems.
  const party = useMemo(() => <PartyEditor {...editor} />, [draft, onChange, JSON.stringify(problems)]);
  return (
    <div class="stack prepare">
      <div class="card form inline">
        <TextField
          label={say("Title", "Název")}
          value={draft.title}
          onChange={(title) => onChange({ ...draft, title })}
        />
        <GameSwitch value={draft.game} onChange={(game) => onChange(inGame(draft, game))} />
      </div>
      {party}
      <SceneList {...editor} chancesOf={chancesOf} />
    </div>
  );
}
