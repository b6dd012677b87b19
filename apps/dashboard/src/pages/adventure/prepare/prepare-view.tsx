import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useJob } from "../../../engine/client.ts";
import { say } from "../../../state/preferences.ts";
import { GameSwitch, TextField } from "../../../ui/fields.tsx";
import { inGame } from "../library.ts";
import { distinct, inDraft, type Reading } from "../reading.ts";
import type { EditorProps } from "./editor.ts";
import { PartyEditor } from "./party-editor.tsx";
import { SceneList } from "./scene-list.tsx";

interface Props extends EditorProps {
  readonly reading: Reading;
}

export function PrepareView({ draft, onChange, reading, problems: ofEvening }: Props): VNode {
  const { adventure, positions } = reading;
  const checks = useJob("chanceLines", [{ adventure, positions }]).value;
  const built = adventure.party.flatMap((member, index) =>
    member.character ? [[positions.party[index], member] as const] : [],
  );
  const filed = useJob("filed", built.length > 0 ? [draft.game, built] : undefined).value;
  const all = distinct([...ofEvening, ...(checks?.problems.map((it) => inDraft(it, checks.positions)) ?? [])]);
  const problems = useMemo(() => all, [JSON.stringify(all)]);
  // The cards read their own line, so that new chances redraw nothing else.
  const lines = useSignal(checks?.lines);
  useLayoutEffect(() => {
    lines.value = checks?.lines;
  }, [checks]);
  const editors = useMemo(
    () => [
      <PartyEditor key="party" {...{ draft, onChange, problems, filed }} />,
      <SceneList key="scenes" {...{ draft, onChange, problems, lines }} />,
    ],
    [draft, onChange, problems, filed],
  );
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
      {editors}
    </div>
  );
}
