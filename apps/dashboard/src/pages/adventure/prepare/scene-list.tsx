import { idsOf } from "@kostka/base";
import { ADVENTURE_LIMITS, type SceneKind } from "@kostka/workbench/adventure";
import { GAME_SYSTEMS } from "@kostka/workbench/catalogue";
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { say } from "../../../state/preferences.ts";
import { Button } from "../../../ui/fields.tsx";
import { focusSoon } from "../../../ui/focus.ts";
import { ShowMore } from "../../../ui/show-more.tsx";
import { BLANK_FOE, fighterName, sceneName } from "../draft.ts";
import { withScenesAt } from "../references.ts";
import { copyName, type EditorProps, ROWS_AT_ONCE, under } from "./editor.ts";
import { type ChanceLines, SceneCard } from "./scene-card.tsx";

/** The same list for as long as it has the same names. */
const useNames = (names: string[]): string[] => useMemo(() => names, [JSON.stringify(names)]);

export function SceneList({ draft, onChange, problems, lines }: EditorProps & { lines: ChanceLines }): VNode {
  const { obstacles } = draft;
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const list = useRef<HTMLOListElement>(null);
  const cardAt = (row: number): Element | null | undefined => list.current?.querySelector(`.scene[data-row="${row}"]`);

  // A card's key moves with its scene, and so does what is unfolded in it.
  const known = useRef<readonly object[]>([]);
  const keys = obstacles.map((_, row) => known.current[row] ?? {});
  known.current = keys;
  const rows = [...obstacles.keys()];
  const arranged = (order: readonly number[]): typeof draft => {
    known.current = order.map((row, place) => (row === order[place - 1] ? {} : keys[row]));
    return withScenesAt(draft, order);
  };
  const move = (row: number, by: 1 | -1): void => {
    const pressed = document.activeElement as HTMLButtonElement | null;
    setShown(Math.max(shown, row + by + 1));
    onChange(arranged(rows.with(row, row + by).with(row + by, row)));
    focusSoon(() => (pressed?.disabled ? cardAt(row + by)?.querySelector("input") : pressed));
  };
  const copy = (row: number): void => {
    const copied = arranged(rows.toSpliced(row, 0, row));
    const name = copyName(scenes[row], scenes);
    setShown(shown + 1);
    onChange({ ...copied, obstacles: copied.obstacles.with(row + 1, { ...copied.obstacles[row + 1], name }) });
    focusSoon(() => cardAt(row + 1)?.querySelector("input"));
  };
  const add = (kind: SceneKind): void => {
    setShown(Math.max(shown, obstacles.length + 1));
    onChange({ ...draft, obstacles: [...obstacles, kind === "fight" ? { kind, fight: [BLANK_FOE] } : { kind }] });
    focusSoon(() => cardAt(obstacles.length)?.querySelector("input"));
  };

  const scenes = useNames(obstacles.map(sceneName));
  const party = useNames(draft.party.map(fighterName));
  const around = { system: GAME_SYSTEMS[draft.game], party, scenes };
  const faulty = new Set(under(problems, "obstacles").map(({ place }) => place.path?.[0]));
  const isFull = obstacles.length >= ADVENTURE_LIMITS.obstacles;
  const adding: Record<SceneKind, string> = {
    check: say("Add a check", "Přidat hod"),
    fight: say("Add a fight", "Přidat boj"),
    harm: say("Add harm with no roll", "Přidat zranění bez hodu"),
    rest: say("Add a rest", "Přidat odpočinek"),
  };
  return (
    <section class="stack">
      <h2>{say("Scenes, in order", "Scény, jak jdou po sobě")}</h2>
      <ol class="scenes" ref={list}>
        {rows
          .filter((row) => row < shown || faulty.has(row))
          .map((row) => (
            <SceneCard
              key={keys[row]}
              around={{ ...around, row }}
              lines={lines}
              scene={{
                value: obstacles[row],
                onChange: (changed) => onChange({ ...draft, obstacles: obstacles.with(row, changed) }),
                problems: under(problems, "obstacles", row),
              }}
              tools={{
                onUp: row > 0 && (() => move(row, -1)),
                onDown: row < obstacles.length - 1 && (() => move(row, 1)),
                onCopy: !isFull && (() => copy(row)),
                onRemove: () => onChange(arranged(rows.toSpliced(row, 1))),
              }}
            />
          ))}
      </ol>
      <div class="actions">
        <ShowMore left={obstacles.length - shown} onClick={() => setShown(shown + ROWS_AT_ONCE)} />
        {idsOf(adding).map((kind) => (
          <Button key={kind} once disabled={isFull} onClick={() => add(kind)}>
            {adding[kind]}
          </Button>
        ))}
      </div>
    </section>
  );
}
