import type { Attempt } from "@kostka/base";
import type { VNode } from "preact";
import { Bands, ChanceBars, useRoll } from "../../answer/answer-card.tsx";
import { ScriptEditor } from "../../editor/script-editor.tsx";
import type { AnswerView } from "../../engine/views.ts";
import { say } from "../../state/preferences.ts";
import { RowTools } from "../../ui/row-tools.tsx";
import { Remarks } from "../../ui/tables.tsx";

/** A longer reading, which has the rules that it calls written out, is folded. */
const MOST_READ = 60;

function Reading({ view: { short, script, method }, isStale }: { view: AnswerView; isStale: boolean }): VNode {
  return short.length > MOST_READ ? (
    <details class="reading" data-stale={isStale}>
      <summary>
        {say("How it is read", "Jak se čte")} ({method})
      </summary>
      <pre>{script}</pre>
    </details>
  ) : (
    <p class="reading hint" data-stale={isStale}>
      {say("Read as", "Čte se jako")} <code>{short}</code> ({method})
    </p>
  );
}

interface Props {
  readonly position: number;
  readonly notation: string;
  readonly result: Attempt<AnswerView> | undefined;
  /** No answer has come yet. */
  readonly waits: boolean;
  /** The result is of the text before the last edit. */
  readonly isStale: boolean;
  readonly onChange: (notation: string) => void;
  readonly onFocus: () => void;
  readonly onRemove?: () => void;
}

/** One roll: its script, how that was read, and its chances. */
export function RollEditor({ position, notation, result, waits, isStale, onChange, onFocus, onRemove }: Props): VNode {
  const view = result?.problem ? undefined : result?.value;
  const roll = useRoll({ notation });
  const name = `${say("Roll", "Hod")} ${position}`;
  return (
    <div class="roll-editor" onFocusIn={onFocus}>
      <ScriptEditor
        label={name}
        value={notation}
        onChange={onChange}
        problem={result?.problem}
        placeholder="2k6 + 3"
        waits={waits}
      />
      <div class="actions">
        {view && <Reading view={view} isStale={isStale} />}
        {view && roll.button}
        {onRemove && <RowTools name={name} onRemove={onRemove} />}
      </div>
      {view && <ChanceBars chances={view.chances} />}
      {view && <Bands bands={view.bands} />}
      {view && view.notes.length > 0 && <p class="hint">{view.notes.join(" ")}</p>}
      {view && <Remarks {...view} />}
      {roll.story}
    </div>
  );
}
