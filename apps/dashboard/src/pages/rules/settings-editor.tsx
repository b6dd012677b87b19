import { attempt, type Choices, foldName, isRecord, type Problem, type Text, text, verbatim } from "@kostka/base";
import type { Game } from "@kostka/workbench/catalogue";
import {
  ANY_STRENGTH,
  BOOKS,
  type Cells,
  cellName,
  rulebookOf,
  SETTINGS,
  type Setting,
  type Source,
  settingIn,
} from "@kostka/workbench/house-rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say, translate } from "../../state/preferences.ts";
import { gameIn, route, setParams } from "../../state/route.ts";
import { cleanRules, editRules, houseRules, ruleset } from "../../state/rules.ts";
import {
  Button,
  CheckField,
  GameSwitch,
  NumberField,
  optionsOf,
  ProblemNote,
  SelectField,
  TextField,
} from "../../ui/fields.tsx";
import { AddItem } from "./add-item.tsx";

const SOURCES: Readonly<Record<Source, Text>> = {
  book: text("rulebook", "příručka"),
  sheet: text("character sheet", "deník postavy"),
  article: text("article", "článek"),
  libraries: text("drdplusinfo libraries", "knihovny drdplusinfo"),
  assumed: text("assumed", "předpoklad"),
  disputed: text("disputed", "sporné"),
};

function commit(game: Game, key: string, value: unknown): Problem | undefined {
  const rules = houseRules.value;
  const result = attempt(() => cleanRules({ ...rules, [game]: { ...rules[game], [key]: value } }));
  if (!result.problem) editRules(result.value);
  return result.problem;
}

interface TypedProps {
  readonly label: string;
  readonly value: string;
  readonly onCommit: (typed: string) => Problem | undefined;
  readonly stepsWithin?: Setting["bounds"];
}

/** Keeps what is typed, right or wrong, for as long as the rule in force is the one that it was typed over. */
function TypedValue({ label, value, onCommit, stepsWithin }: TypedProps): VNode {
  const [draft, setDraft] = useState<{ typed: string; problem?: Problem; under: unknown }>();
  const shown = draft?.under === houseRules.value ? draft : undefined;
  const onChange = (typed: string): void => {
    const problem = onCommit(typed);
    setDraft({ typed, problem, under: houseRules.value });
  };
  const field = { label, value: shown?.typed ?? value, problem: shown?.problem, onChange };
  return stepsWithin ? <NumberField {...field} bounds={stepsWithin} /> : <TextField {...field} isCode />;
}

/** A list is typed as one line; named rows nest. */
function CellsEditor({
  game,
  name,
  cells,
  onCommit,
}: {
  name: string;
  readonly game: Game;
  cells: Cells;
  onCommit: (cells: unknown) => Problem | undefined;
}): VNode {
  if (!isRecord(cells)) {
    const isList = Array.isArray(cells);
    return (
      <div class={isList ? "wide" : undefined}>
        <TypedValue
          label={name}
          value={[cells].flat().join("; ")}
          onCommit={(typed) => onCommit(isList ? typed.split(/;|,\s|\s+/).filter((it) => it.trim() !== "") : typed)}
        />
      </div>
    );
  }
  return (
    <fieldset class="cells wide">
      <legend class={name ? undefined : "unseen"}>{name || say("Values", "Hodnoty")}</legend>
      {Object.entries(cells as Record<string, Cells>).map(([key, inner]) => (
        <CellsEditor
          game={game}
          key={key}
          name={translate(cellName(game, key, Object.keys(cells)) ?? verbatim(key))}
          cells={inner}
          onCommit={(changed) => onCommit({ ...cells, [key]: changed })}
        />
      ))}
    </fieldset>
  );
}

/** A table of equipment. The items that house rules add come first, and can be removed. */
function ItemsEditor({
  game,
  rows,
  inBooks,
  onCommit,
}: {
  readonly game: Game;
  readonly rows: Readonly<Record<string, Cells>>;
  readonly inBooks: Choices;
  readonly onCommit: (rows: unknown) => Problem | undefined;
}): VNode {
  const [refused, setRefused] = useState<{ id: string; problem?: Problem }>();
  const added = Object.keys(rows)
    .filter((id) => !Object.hasOwn(inBooks, id))
    .reverse();
  const names = { ...inBooks, ...Object.fromEntries(added.map((id) => [id, verbatim(id)])) };
  const row = (id: string): VNode => (
    <CellsEditor
      key={id}
      game={game}
      name={translate(names[id])}
      cells={rows[id]}
      onCommit={(changed) => onCommit({ ...rows, [id]: changed })}
    />
  );
  const remove = (id: string): void =>
    setRefused({ id, problem: onCommit(Object.fromEntries(Object.entries(rows).filter(([other]) => other !== id))) });
  return (
    <>
      <AddItem rows={rows} names={names} onCommit={onCommit} />
      {Object.values(rows).some((it) => isRecord(it) && it.strength === ANY_STRENGTH) && (
        <p class="hint">
          {say(
            `A needed strength of ${ANY_STRENGTH} means that anyone can use the item.`,
            `Potřebná síla ${ANY_STRENGTH} znamená, že věc může použít kdokoli.`,
          )}
        </p>
      )}
      {added.map((id) => (
        <div key={id} class="added-item">
          {row(id)}
          <Button once label={`${say("Remove", "Odebrat")}: ${id}`} onClick={() => remove(id)}>
            {say("Remove", "Odebrat")}
          </Button>
          {refused?.id === id && <ProblemNote problem={refused.problem} />}
        </div>
      ))}
      {Object.keys(inBooks).map(row)}
    </>
  );
}

function SettingControl({ game, name, setting }: { game: Game; name: string; setting: Setting }): VNode {
  const [isOpen, setOpen] = useState(false);
  const value = settingIn(ruleset.value, game, name);
  const label = translate(setting.label);
  const onCommit = (changed: unknown): Problem | undefined => commit(game, name, changed);
  switch (setting.kind) {
    case "flag":
      return <CheckField label={label} value={value === true} onChange={onCommit} />;
    case "choice":
      return (
        <SelectField
          label={label}
          value={String(value)}
          options={optionsOf(setting.choices ?? {})}
          onChange={onCommit}
        />
      );
    case "table":
      return (
        <details onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>{label}</summary>
          {isOpen && setting.items && (
            <ItemsEditor
              game={game}
              rows={value as Record<string, Cells>}
              inBooks={setting.items.names}
              onCommit={onCommit}
            />
          )}
          {isOpen && !setting.items && (
            <CellsEditor
              game={game}
              name={Array.isArray(value) ? say("Values", "Hodnoty") : ""}
              cells={value as Cells}
              onCommit={onCommit}
            />
          )}
        </details>
      );
    default:
      return <TypedValue label={label} value={String(value)} onCommit={onCommit} stepsWithin={setting.bounds} />;
  }
}

export function SettingsEditor(): VNode {
  const game = gameIn(route.value.params);
  const [search, setSearch] = useState("");
  const book = rulebookOf(ruleset.value, game);
  const [refused, setRefused] = useState<{ name: string; problem?: Problem; under: unknown }>();
  const reset = (name: string): void =>
    setRefused({ name, problem: commit(game, name, settingIn(BOOKS, game, name)), under: houseRules.value });
  const settings = Object.entries(SETTINGS[game]).filter(([name, { label, source }]) =>
    foldName(`${name} ${translate(label)} ${translate(SOURCES[source])}`).includes(foldName(search)),
  );
  return (
    <section class="card stack" data-game={game} aria-label={say("Settings", "Nastavení")}>
      <GameSwitch value={game} onChange={(chosen) => setParams({ game: chosen })} />
      <TextField isScratch label={say("Find a rule", "Najít pravidlo")} value={search} onChange={setSearch} />
      {settings.length === 0 && (
        <p class="hint">
          {say(
            "Nothing matches. Try a shorter word, or the other game.",
            "Nic se nenašlo. Zkuste kratší slovo nebo druhou hru.",
          )}
        </p>
      )}
      <ul class="settings">
        {settings.map(([name, setting]) => {
          const isChanged = houseRules.value[game]?.[name] !== undefined;
          const original = settingIn(BOOKS, game, name);
          const byBooks = setting.kind === "number" || setting.kind === "dice" ? ` (${original})` : "";
          return (
            <li key={`${game}.${name}`} class={isChanged ? "changed" : undefined}>
              <SettingControl game={game} name={name} setting={setting} />
              <p class="hint">
                <code>{name}</code> · {translate(SOURCES[setting.source])}
                {book.isIdle(name) &&
                  ` · ${say("your script's rule does not read it", "pravidlo ve vašem skriptu ho nečte")}`}
                {isChanged && (
                  <Button kind="quiet" onClick={() => reset(name)}>
                    {say("Reset", "Obnovit")}
                    {byBooks}
                  </Button>
                )}
              </p>
              {refused?.name === name && refused.under === houseRules.value && (
                <ProblemNote problem={refused.problem} />
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
