import { idsOf, inEach, type Problem } from "@kostka/base";
import { ADVENTURE_LIMITS } from "@kostka/workbench/adventure";
import { GAME_SYSTEMS, type Game } from "@kostka/workbench/catalogue";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../state/preferences.ts";
import { Button, CheckField, ProblemNote, TextField } from "../../ui/fields.tsx";
import { BLANK_OBSTACLE, type ObstacleDraft, type Who } from "./draft.ts";
import { type EditorProps, problemsAt, ROWS_AT_ONCE } from "./editor.ts";

const nameOf = (entry: number | string, party: readonly string[]): string =>
  typeof entry === "string" ? entry : party[entry] || `#${entry + 1}`;

function WhoField({
  label,
  who,
  party,
  onChange,
  problem,
}: {
  label: string;
  who: Who;
  party: readonly string[];
  onChange: (who: Who) => void;
  problem?: Problem;
}): VNode {
  const named = who === true ? [] : who;
  return (
    <fieldset class="who wide">
      <legend>{label}</legend>
      <CheckField label={say("everyone", "všichni")} value={who === true} onChange={(isOn) => onChange(isOn || [])} />
      {who !== true &&
        [...new Set([...party.keys(), ...named])].map((entry) => (
          <CheckField
            key={entry}
            label={nameOf(entry, party)}
            value={named.includes(entry)}
            onChange={(isOn) => onChange(isOn ? [...named, entry] : named.filter((it) => it !== entry))}
          />
        ))}
      <ProblemNote problem={problem} />
    </fieldset>
  );
}

type TextKey = Exclude<keyof ObstacleDraft, "advantage" | "disadvantage">;

function detailLabels(): Record<Exclude<keyof ObstacleDraft, "name" | "check">, string> {
  return {
    x: say("Difficulty X", "Obtížnost X"),
    modifier: say("GM's modifier", "Oprava od PJ"),
    opponent: say("Opponent", "Protivník"),
    fall: say("Fall on failure, in sáhs", "Pád při neúspěchu, v sázích"),
    damage: say("Damage on failure", "Zranění při neúspěchu"),
    advantage: say("Advantage", "Výhoda"),
    disadvantage: say("Disadvantage", "Nevýhoda"),
    note: say("Note", "Poznámka"),
  };
}

const isSet = (value: string | Who): boolean => value === true || value.length > 0;

/** Everything but the name and the check, in a line. */
export function obstacleGist(obstacle: ObstacleDraft, party: readonly string[]): string {
  const labels = detailLabels();
  const parts = idsOf(labels)
    .filter((key) => isSet(obstacle[key]))
    .map((key) => {
      const value = obstacle[key];
      return value === true
        ? labels[key]
        : `${labels[key]}: ${[value]
            .flat()
            .map((entry) => nameOf(entry, party))
            .join(", ")}`;
    });
  return parts.join(" · ");
}

interface RowProps {
  readonly position: number;
  readonly obstacle: ObstacleDraft;
  readonly game: Game;
  readonly party: readonly string[];
  readonly problem?: Problem;
  readonly chances?: string;
  readonly isOpen: boolean;
  readonly onToggle: (isOpen: boolean) => void;
  readonly onChange: (obstacle: ObstacleDraft) => void;
  readonly onMoveUp: () => void;
  readonly onRemove: () => void;
}

function ObstacleRow({
  position,
  obstacle,
  game,
  party,
  problem,
  chances,
  isOpen,
  onToggle,
  onChange,
  onMoveUp,
  onRemove,
}: RowProps): VNode {
  const labels = detailLabels();
  const path = problem?.place.path ?? [];
  const faulty = String(path[2] === "onFailure" ? path[3] : (path[2] ?? "check"));
  const isDetailWrong = faulty in labels;
  const field = (key: TextKey): { value: string; onChange: (value: string) => void; problem?: Problem } => ({
    value: obstacle[key],
    onChange: (value) => onChange({ ...obstacle, [key]: value }),
    problem: faulty === key ? problem : undefined,
  });
  const name = `${say("Obstacle", "Překážka")} ${position}`;
  return (
    <li class="obstacle">
      <TextField
        {...field("name")}
        hideLabel
        label={`${name}: ${say("name", "název")}`}
        placeholder={say("Name", "Název")}
      />
      <TextField
        {...field("check")}
        hideLabel
        isCode
        label={`${name}: ${say("check", "hod")}`}
        placeholder={GAME_SYSTEMS[game].printing.exampleCheck}
      />
      <div class="row-tools">
        <Button
          kind="quiet"
          label={`${say("Move up", "Posunout výš")}: ${name}`}
          disabled={position === 1}
          onClick={onMoveUp}
        >
          ↑
        </Button>
        <Button once kind="quiet" label={`${say("Remove", "Odebrat")}: ${name}`} onClick={onRemove}>
          ✕
        </Button>
      </div>
      <p class="row-chances">{chances}</p>
      <details open={isOpen} onToggle={(event) => onToggle(event.currentTarget.open)}>
        <summary>
          {obstacleGist(obstacle, party) || say("Modifier, opponent, damage…", "Oprava, protivník, zranění…")}
        </summary>
        {isOpen && (
          <div class="form">
            <TextField {...field("x")} label={labels.x} />
            <TextField {...field("modifier")} label={labels.modifier} />
            <TextField
              {...field("opponent")}
              label={labels.opponent}
              placeholder={GAME_SYSTEMS[game].printing.exampleOpponent}
            />
            {(GAME_SYSTEMS[game].fall || isSet(obstacle.fall)) && <TextField {...field("fall")} label={labels.fall} />}
            <TextField {...field("damage")} label={labels.damage} placeholder="2k6" />
            <div class="prose wide">
              <TextField {...field("note")} label={labels.note} />
            </div>
            {(["advantage", "disadvantage"] as const)
              .filter((key) => GAME_SYSTEMS[game].advantage || isSet(obstacle[key]))
              .map((key) => (
                <WhoField
                  key={key}
                  label={labels[key]}
                  who={obstacle[key]}
                  party={party}
                  problem={faulty === key ? problem : undefined}
                  onChange={(who) => onChange({ ...obstacle, [key]: who })}
                />
              ))}
          </div>
        )}
      </details>
      {!isOpen && problem && isDetailWrong && (
        <ProblemNote
          problem={{
            ...problem,
            text: inEach((it) => `${labels[faulty as keyof typeof labels]}: ${problem.text[it]}`),
          }}
        />
      )}
    </li>
  );
}

/** `chancesOf` gives a row's odds in a line, since the sheet is out of sight while one types here. */
export function ObstacleEditor({
  draft,
  onChange,
  problems,
  chancesOf,
}: EditorProps & { chancesOf: (row: number) => string | undefined }): VNode {
  const { obstacles } = draft;
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const [opened, setOpened] = useState<readonly boolean[]>([]);
  const areOpen = obstacles.map((_, row) => opened[row] === true);
  /** Whatever happens to the rows happens to which of them are open. */
  const rearrange = (change: <T>(rows: readonly T[]) => T[]): void => {
    setOpened(change(areOpen));
    onChange({ ...draft, obstacles: change(obstacles) });
  };
  const party = draft.party.map(({ name }) => name);
  const add = (): void => {
    setShown(Math.max(shown, obstacles.length + 1));
    onChange({ ...draft, obstacles: [...obstacles, BLANK_OBSTACLE] });
  };
  return (
    <section class="card stack">
      <h2>{say("Obstacles, in order", "Překážky v pořadí")}</h2>
      <ol class="obstacles">
        {obstacles.map((obstacle, row) => {
          const [problem] = problemsAt(problems, "obstacles", row);
          return (
            (row < shown || problem) && (
              <ObstacleRow
                key={row}
                position={row + 1}
                obstacle={obstacle}
                game={draft.game}
                party={party}
                problem={problem}
                chances={chancesOf(row)}
                onChange={(changed) => onChange({ ...draft, obstacles: obstacles.with(row, changed) })}
                isOpen={areOpen[row]}
                onToggle={(isOpen) =>
                  setOpened((now) => obstacles.map((_, other) => (other === row ? isOpen : now[other] === true)))
                }
                onMoveUp={() => rearrange((rows) => rows.toSpliced(row - 1, 2, rows[row], rows[row - 1]))}
                onRemove={() => rearrange((rows) => rows.toSpliced(row, 1))}
              />
            )
          );
        })}
      </ol>
      <div class="actions">
        <Button onClick={add} disabled={obstacles.length >= ADVENTURE_LIMITS.obstacles}>
          {say("Add an obstacle", "Přidat překážku")}
        </Button>
        {obstacles.length > shown && (
          <Button onClick={() => setShown(shown + ROWS_AT_ONCE)}>
            {say("Show more", "Zobrazit další")} ({obstacles.length - shown})
          </Button>
        )}
      </div>
    </section>
  );
}
