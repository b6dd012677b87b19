import { attempt, foldName, looseKey, type Problem } from "@kostka/base";
import {
  GAME_SYSTEMS,
  type Game,
  type NamesNeeded,
  type NotationRequest,
  namesNeeded,
  printedDifficulties,
  readCheck,
} from "@kostka/workbench/catalogue";
import type { VNode } from "preact";
import { editForm } from "../state/forms.ts";
import { say, translate } from "../state/preferences.ts";
import type { Params } from "../state/route.ts";
import { ruleset } from "../state/rules.ts";
import { Button, CheckField, NumberField, ScriptField, TextField } from "../ui/fields.tsx";
import { showVaried } from "../vary/vary-card.tsx";

const EXAMPLES: Readonly<Partial<Record<Game, readonly Params[]>>> = {
  hlidka: [
    { check: "Akrobacie (OBR) vs. 12", "set.obr": "4", "set.akrobacie": "2" },
    { check: "Past: (OBR) vs. X", "set.obr": "1", "set.x": "7" },
    {
      check: "Plížení (OBR) vs. Postřeh (INT)",
      "set.obr": "4",
      "set.plizeni": "3",
      "opponent.int": "1",
      "opponent.postreh": "2",
    },
  ],
  drdplus: [
    { check: "Obr + 2k6+: nepřeskočí ~ 12 ~ přeskočí", "set.obr": "3" },
    { check: "Sms + 2k6+: nic ~ 10 ~ stopy ~ 13 ~ počet", "set.sms": "4" },
    { check: "Vol + 2k6+ ~ 3 + Chr", "set.vol": "1", "opponent.chr": "6" },
  ],
};

const examplesOf = (game: Game): readonly Params[] =>
  EXAMPLES[game] ?? [{ check: GAME_SYSTEMS[game].printing.exampleCheck }];

export interface TypedCheck {
  readonly request: NotationRequest;
  /** The game that the notation turned out to be for. */
  readonly game: Game;
  readonly values: Params;
  /** Missing for anything but a book form. */
  readonly names?: NamesNeeded;
  /** Whether its difficulty is written in it as a number. */
  readonly hasDifficulty?: boolean;
}

export function typedCheckOf(params: Params, chosenGame: Game): TypedCheck {
  const values = params.check === undefined ? { ...examplesOf(chosenGame)[0], ...params } : params;
  const notation = values.check ?? "";
  const recognised = attempt(() => readCheck(notation, undefined, ruleset.value));
  const form = recognised.problem ? undefined : recognised.value;
  if (!form) return { request: { notation, set: values.set }, game: chosenGame, values };
  const filled = new Set(Object.keys(values).flatMap((key) => key.split(".").slice(1).map(looseKey)));
  const needed = namesNeeded(form, (key) => filled.has(key));
  const isFixed = values.fixed === "1" && needed.eitherSide.length > 0;
  const names = isFixed ? { ...needed, opponent: needed.eitherSide } : needed;
  const valuesOf = (side: "set" | "opponent"): Record<string, string> =>
    Object.fromEntries(names[side].map((name) => [name, values[`${side}.${foldName(name)}`] || "0"]));
  const { modifier, advantage, disadvantage } = values;
  const request = {
    notation,
    set: { ...valuesOf("set"), ...(isFixed && valuesOf("opponent")) },
    opponent: isFixed ? {} : valuesOf("opponent"),
    modifier,
    ...(form.game.advantage && { advantage, disadvantage }),
  };
  return { request, game: form.game.id as Game, values, names, hasDifficulty: printedDifficulties(form).length > 0 };
}

/** One line as the book prints it, and a field for each name in it. */
export function TypedCheckForm({
  typed: { values, names, game, hasDifficulty },
  problem,
}: {
  typed: TypedCheck;
  problem?: Problem;
}): VNode {
  const change = (key: string, value: string | undefined): void => editForm({ ...values, [key]: value });
  const [part, name] = problem?.place.path ?? [];
  const nameFields = (side: "set" | "opponent"): VNode[] =>
    (names?.[side] ?? []).map((it) => {
      const key = `${side}.${foldName(it)}`;
      const isOwn = side === "set" || (values.fixed === "1" && names?.eitherSide.includes(it));
      return (
        <NumberField
          key={key}
          label={isOwn ? it : `${say("Opponent", "Protivník")}: ${it}`}
          onVary={() => showVaried(isOwn ? it : `opponent.${it}`)}
          value={values[key] ?? "0"}
          onChange={(value) => change(key, value)}
          problem={(part === side || part === "set") && name === it ? problem : undefined}
        />
      );
    });
  const hasOwnField = part === "modifier" || (names ? name !== undefined : part === "set");
  const needsValues = !names && (values.set || problem?.code === "unknown-name");
  return (
    <>
      <div class="form">
        <ScriptField
          label={say("Check", "Hod")}
          value={values.check ?? ""}
          onChange={(value) => change("check", value)}
          onVary={hasDifficulty ? () => showVaried("difficulty") : undefined}
          problem={hasOwnField ? undefined : problem}
        />
        {nameFields("set")}
        {nameFields("opponent")}
        {names && names.eitherSide.length > 0 && (
          <CheckField
            wide
            label={say("The opponent rolls too", "Hází i protivník")}
            value={values.fixed !== "1"}
            onChange={(isOn) => change("fixed", isOn ? undefined : "1")}
          />
        )}
        {needsValues && (
          <TextField
            wide
            label={say("Values", "Hodnoty")}
            placeholder="OBR=4, X=8"
            value={values.set ?? ""}
            onChange={(value) => change("set", value)}
            problem={part === "set" ? problem : undefined}
          />
        )}
        {names && (
          <NumberField
            label={translate(GAME_SYSTEMS[game].printing.modifier)}
            onVary={() => showVaried("modifier")}
            value={values.modifier ?? "0"}
            onChange={(value) => change("modifier", value)}
            problem={part === "modifier" ? problem : undefined}
          />
        )}
        {names && GAME_SYSTEMS[game].advantage && (
          <div class="actions wide">
            <CheckField
              label={say("Advantage", "Výhoda")}
              value={values.advantage === "1"}
              onChange={(isOn) => change("advantage", isOn ? "1" : undefined)}
            />
            <CheckField
              label={say("Disadvantage", "Nevýhoda")}
              value={values.disadvantage === "1"}
              onChange={(isOn) => change("disadvantage", isOn ? "1" : undefined)}
            />
          </div>
        )}
      </div>
      <details>
        <summary>{say("Examples", "Příklady")}</summary>
        <div class="examples">
          {examplesOf(game).map((example) => (
            <Button key={example.check} kind="quiet" onClick={() => editForm({ game, ...example }, false)}>
              <code>{example.check}</code>
            </Button>
          ))}
        </div>
      </details>
    </>
  );
}
