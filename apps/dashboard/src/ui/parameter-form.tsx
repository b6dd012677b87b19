import type { Problem } from "@kostka/base";
import { mapRecord, toFlag } from "@kostka/base";
import type { Game, Given, Listed, Parameter, Question } from "@kostka/workbench/catalogue";
import { type Character, SAMPLE_CHARACTERS } from "@kostka/workbench/character-choices";
import type { VNode } from "preact";
import { characterIn, characterOptions, sampleId } from "../state/characters.ts";
import { editForm } from "../state/forms.ts";
import { say, translate } from "../state/preferences.ts";
import type { Params } from "../state/route.ts";
import { ruleset } from "../state/rules.ts";
import { FieldGroup, type GroupedField } from "./field-group.tsx";
import { CheckField, NumberField, optionsOf, ProblemNote, SelectField, TextField } from "./fields.tsx";

/** A form's values as typed, which is also how the address holds them. */
export type Typed = Readonly<Record<string, string>>;

function typedOf(example: Given): Typed {
  return mapRecord(example, (value) => {
    const sample = SAMPLE_CHARACTERS.indexOf(value as Character);
    return sample >= 0 ? sampleId(sample) : [value].flat().join(", ");
  });
}

/** The address names each parameter as the catalogue does. With none, the question opens on its example. */
export function typedIn(params: Params, { parameters, example }: Pick<Question, "parameters" | "example">): Typed {
  const given = Object.keys(parameters).flatMap((key) => (params[key] === undefined ? [] : [[key, params[key]]]));
  return given.length > 0 ? Object.fromEntries(given) : typedOf(example);
}

type Entry = Pick<Listed<Question>, "game" | "parameters" | "groups" | "clears">;

const counts = (parameter: Parameter, typed: Typed, game: Game): boolean =>
  parameter.counts?.(typed, ruleset.value[game]) ?? true;

/** A field that is hidden keeps what was typed into it, but gives nothing. */
export function givenOf({ parameters, game }: Entry, typed: Typed): Given {
  return mapRecord(parameters, (parameter, key) => {
    if (!counts(parameter, typed, game)) return undefined;
    return parameter.kind === "character" ? characterIn(typed[key]) : typed[key];
  });
}

interface ControlProps {
  readonly game: Game;
  readonly parameter: Parameter;
  readonly typed: Typed;
  readonly value: string;
  readonly onChange: (value: string) => void;
  readonly problem?: Problem;
  readonly under?: string;
  readonly onVary?: () => void;
}

function Control({ game, parameter, typed, ...field }: ControlProps): VNode {
  const { kind, bounds } = parameter;
  const choices = parameter.choicesIn?.(ruleset.value[game]) ?? parameter.choices ?? {};
  const label = translate(parameter.label);
  switch (kind) {
    case "number":
      return (
        <NumberField
          {...field}
          label={label}
          bounds={bounds}
          standard={
            parameter.required
              ? undefined
              : (parameter.standard?.(ruleset.value[game]) ?? (parameter.read(undefined) as number | undefined))
          }
        />
      );
    case "flag":
    case "count":
      return (
        <CheckField
          label={label}
          under={field.under}
          value={toFlag(field.value) ?? true}
          onChange={(isOn) => field.onChange(isOn ? "1" : "")}
        />
      );
    case "choice": {
      const standard = parameter.read(undefined) as string | undefined;
      const options = [
        ...(standard === undefined ? [["", say("default", "výchozí")] as const] : []),
        ...optionsOf(choices).filter(([id]) => parameter.offered?.(typed).includes(id) ?? true),
      ];
      return (
        <SelectField
          {...field}
          value={field.value || (standard ?? "")}
          label={label}
          options={options}
          wide={options.some(([, words]) => words.length > 18)}
        />
      );
    }
    case "character": {
      const known = characterOptions();
      const other = characterIn(field.value)?.name ?? say("not in this browser", "není v tomto prohlížeči");
      const isKnown = known.some(([id]) => id === field.value);
      const options = isKnown ? known : [[field.value, String(other) || "?"] as const, ...known];
      return <SelectField {...field} wide label={label} options={options} />;
    }
    default:
      return (
        <TextField
          {...field}
          label={label}
          wide={kind === "named"}
          placeholder={kind === "numbers" ? say("such as 3, 1", "třeba 3, 1") : undefined}
        />
      );
  }
}

interface FormProps {
  readonly entry: Entry;
  readonly typed: Typed;
  readonly problem?: Problem;
  /** Gives each number a button, which passes the name of its variable. */
  readonly onVary?: (name: string) => void;
}

/** The fields of any question or calculator, in its groups, each with its own error. It types into the address. */
export function ParameterForm({ entry, typed, problem, onVary }: FormProps): VNode {
  const { game, parameters, groups = [], clears = {} } = entry;
  const onChange = (key: string, value: string): void =>
    editForm({ ...typed, ...(clears[key] && { [clears[key]]: "" }), [key]: value });
  const faulty = String(problem?.place.path?.[0]);
  const hasField = Object.hasOwn(parameters, faulty) && !["flag", "count"].includes(parameters[faulty].kind);
  const variableOf = (key: string): string | undefined => {
    const { kind } = parameters[key];
    if (kind === "numbers") return typed[key]?.trim() ? `${key}.1` : undefined;
    // Of two fields that exclude each other, only the one in use.
    return kind === "number" && !typed[clears[key]]?.trim() ? key : undefined;
  };
  const fieldsOf = (keys: readonly string[], rare: readonly string[], under?: string): GroupedField[] =>
    [...keys, ...rare]
      .filter((key) => counts(parameters[key], typed, game))
      .map((key) => {
        const variable = variableOf(key);
        const control = (
          <Control
            {...{ game, typed, under }}
            key={key}
            parameter={parameters[key]}
            value={typed[key] ?? ""}
            onChange={(value) => onChange(key, value)}
            onVary={onVary && variable ? () => onVary(variable) : undefined}
            problem={key === faulty ? problem : undefined}
          />
        );
        return { key, control, canFold: rare.includes(key) && !typed[key] && key !== faulty };
      });
  const grouped = new Set(groups.flatMap(({ keys, rare = [] }) => [...keys, ...rare]));
  const others = Object.keys(parameters).filter((key) => !grouped.has(key));
  return (
    <>
      {groups.map(({ title, keys, rare = [] }) => (
        <FieldGroup key={title.en} title={translate(title)} fields={fieldsOf(keys, rare, translate(title))} />
      ))}
      <FieldGroup fields={fieldsOf(others, [])} />
      {!hasField && <ProblemNote problem={problem} />}
    </>
  );
}
