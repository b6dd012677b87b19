import { type Problem, type Text, text } from "@kostka/base";
import type { Game } from "@kostka/workbench/catalogue";
import { BOOKS, type Cells, rulebookOf, type Setting, type Source, settingIn } from "@kostka/workbench/house-rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say, translate } from "../../state/preferences.ts";
import { houseRules, ruleset } from "../../state/rules.ts";
import { Button, CheckField, optionsOf, ProblemNote, SelectField } from "../../ui/fields.tsx";
import { CellsEditor, ItemsEditor } from "./table-editor.tsx";
import { TypedValue } from "./typed-value.tsx";

export const SOURCES: Readonly<Record<Source, Text>> = {
  book: text("source: the rulebook", "zdroj: příručka"),
  sheet: text("source: the character sheet", "zdroj: deník postavy"),
  article: text("source: an encyclopedia", "zdroj: encyklopedie"),
  libraries: text("source: drdplus.info", "zdroj: drdplus.info"),
  assumed: text("assumed, as no source says", "předpoklad, zdroje to neuvádějí"),
  disputed: text("disputed, as the sources differ", "sporné, zdroje se liší"),
};

interface Props {
  readonly game: Game;
  readonly name: string;
  readonly setting: Setting;
  readonly onCommit: (value: unknown) => Problem | undefined;
}

function SettingControl({ game, name, setting, onCommit }: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  const value = settingIn(ruleset.value, game, name);
  const label = translate(setting.label);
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

/** One setting: its field, where the books' value comes from, and a way back to that. */
export function SettingRow(props: Props): VNode {
  const { game, name, setting, onCommit } = props;
  const [refused, setRefused] = useState<{ problem?: Problem; under: unknown }>();
  const isChanged = houseRules.value[game]?.[name] !== undefined;
  const original = settingIn(BOOKS, game, name);
  const byBooks = setting.kind === "number" || setting.kind === "dice" ? ` (${original})` : "";
  const reset = (): void => setRefused({ problem: onCommit(original), under: houseRules.value });
  return (
    <li class={isChanged ? "changed" : undefined}>
      <SettingControl {...props} />
      <p class="hint origin">
        {setting.note ? translate(setting.note) : translate(SOURCES[setting.source])}
        {rulebookOf(ruleset.value, game).isIdle(name) &&
          ` · ${say("your own function does not use it", "vaše funkce toto nastavení nepoužívá")}`}
        {isChanged && (
          <Button kind="quiet" onClick={reset}>
            {say("Reset", "Vrátit")}
            {byBooks}
          </Button>
        )}
      </p>
      {refused?.under === houseRules.value && <ProblemNote problem={refused.problem} />}
    </li>
  );
}
