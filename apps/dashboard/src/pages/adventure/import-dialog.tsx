import type { Table } from "@kostka/base";
import { ADVENTURE_LIMITS, SCENE_KINDS } from "@kostka/workbench/adventure";
import { GAME_SYSTEMS, GAMES } from "@kostka/workbench/catalogue";
import type { VNode } from "preact";
import { say, translate } from "../../state/preferences.ts";
import { type Choice, Dialog } from "../../ui/dialog.tsx";
import { Remarks, ReportTables } from "../../ui/tables.tsx";
import { type Draft, fighterName, isEmpty, isEmptyScene, sceneName } from "./draft.ts";
import type { Imported } from "./import.ts";
import { linesOf } from "./intents/intent-draft.ts";
import { adventureName, blankDraft } from "./library.ts";
import { sceneGist } from "./prepare/scene-forms.tsx";
import { joined, replaced } from "./references.ts";

function preview(draft: Draft): Table[] {
  const { game, columns, party, obstacles } = draft;
  const intents = linesOf(draft);
  const around = { system: GAME_SYSTEMS[game], party: party.map(fighterName), scenes: obstacles.map(sceneName) };
  return [
    {
      title: `${say("Party", "Družina")} (${party.length})`,
      columns: [say("Name", "Jméno"), say("Hit points", "Životy"), ...columns],
      rows: party.map(({ name, hitPoints, cells }) => [
        name,
        hitPoints,
        ...columns.map((_, column) => cells[column] ?? ""),
      ]),
    },
    {
      title: `${say("Scenes", "Scény")} (${obstacles.length})`,
      columns: [say("Name", "Název"), say("What happens", "Co se děje"), say("Details", "Podrobnosti")],
      rows: obstacles.map((scene, row) => [
        scene.name ?? "",
        scene.check ?? translate(SCENE_KINDS[scene.kind]),
        sceneGist(scene, { ...around, row }),
      ]),
    },
    {
      title: `${say("Intents", "Záměry")} (${intents.length})`,
      columns: [say("Intent", "Záměr")],
      rows: intents.map((line) => [line]),
    },
  ].filter(({ rows }) => rows.length > 0);
}

function replaceLabel({ party, obstacles }: Draft): string {
  if (obstacles.length === 0) return say("Replace the party", "Nahradit družinu");
  return party.length === 0 ? say("Replace the scenes", "Nahradit scény") : say("Replace both", "Nahradit obojí");
}

interface Props {
  readonly imported: Imported;
  /** Missing while no adventure is open. */
  readonly open?: Draft;
  readonly onChange: (draft: Draft) => void;
  readonly onNew: (draft: Draft) => void;
  readonly onClose: () => void;
}

/** Shows what was read, and asks what to do with it. */
export function ImportDialog({ imported: { draft, isWhole, warnings }, open, onChange, onNew, onClose }: Props): VNode {
  const fresh: Choice = {
    label: say("New adventure", "Nové dobrodružství"),
    run: () => onNew(replaced({ ...blankDraft(draft.game), title: draft.title }, draft)),
  };
  const choices = [fresh];
  if (open?.game === draft.game) {
    const sum = joined(open, draft);
    const fits = sum.party.length <= ADVENTURE_LIMITS.party && sum.obstacles.length <= ADVENTURE_LIMITS.obstacles;
    const wouldRemove =
      (draft.party.length > 0 && !open.party.every(isEmpty)) ||
      (draft.obstacles.length > 0 && !open.obstacles.every(isEmptyScene));
    const here = [
      ...(wouldRemove ? [{ label: replaceLabel(draft), run: () => onChange(replaced(open, draft)) }] : []),
      ...(fits ? [{ label: say("Add", "Přidat"), run: () => onChange(sum) }] : []),
    ];
    choices.splice(isWhole ? 0 : 1, 0, ...here);
  }
  return (
    <Dialog isWide title={say("This is what was read", "Tohle se načetlo")} choices={choices} onClose={onClose}>
      {isWhole && (
        <p>
          {adventureName(draft)} ({translate(GAMES[draft.game])})
        </p>
      )}
      <Remarks warnings={warnings.map(translate)} />
      <div class="preview stack">
        <ReportTables tables={preview(draft)} />
      </div>
      {open && choices.length > 1 && (
        <p class="hint">
          {say(
            `Adding and replacing change “${adventureName(open)}”, and Undo (↶) takes them back.`,
            `Přidání a nahrazení změní „${adventureName(open)}“ a dají se vrátit tlačítkem Zpět (↶).`,
          )}
        </p>
      )}
    </Dialog>
  );
}
