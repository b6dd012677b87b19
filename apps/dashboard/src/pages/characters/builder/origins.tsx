// The first three steps: who the character is, their fate and their background.
import { idsOf, mapRecord } from "@kostka/base";
import {
  BACKGROUND_PARTS,
  type Character,
  FATES,
  NO_BACKGROUND,
  namesOf,
  ORIGINS,
  PROFESSION_GROUPS,
  PROFESSIONS,
  PROPERTIES,
  PROPERTY_IDS,
  type Properties,
  RACES,
  SEXES,
  STANDINGS,
  standingOf,
} from "@kostka/workbench/character-choices";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { say, translate } from "../../../state/preferences.ts";
import { ruleset } from "../../../state/rules.ts";
import { Button, optionsOf, Segments, SelectField, TextField } from "../../../ui/fields.tsx";
import { Budget, CountField, type StepProps } from "./parts.tsx";

export function IdentityStep({ character, update }: StepProps): VNode {
  const { specialisations } = PROFESSIONS[character.profession];
  const races = idsOf(RACES).map(
    (id) => [id, translate(RACES[id].name) + (RACES[id].outcast ? say(" (outcast)", " (vyvrženci)") : "")] as const,
  );
  const professions = optionsOf(namesOf(PROFESSIONS)).map(
    ([id, name]) => [id, `${name} (${translate(PROFESSION_GROUPS[PROFESSIONS[id].group])})`] as const,
  );
  return (
    <div class="form">
      <TextField wide label={say("Name", "Jméno")} value={character.name} onChange={(name) => update({ name })} />
      <SelectField
        label={say("Sex", "Pohlaví")}
        value={character.sex}
        options={optionsOf(SEXES)}
        onChange={(sex) => update({ sex })}
      />
      <SelectField
        label={say("Race", "Rasa")}
        value={character.race}
        options={races}
        onChange={(race) => update({ race })}
      />
      <SelectField
        wide
        label={say("Profession", "Povolání")}
        value={character.profession}
        options={professions}
        onChange={(profession) => update({ profession, specialisation: undefined })}
      />
      <SelectField
        wide
        label={say("Specialisation", "Zaměření")}
        value={character.specialisation ?? ""}
        options={[["", "–"], ...optionsOf(specialisations)]}
        onChange={(it) => update({ specialisation: it || undefined })}
      />
    </div>
  );
}

const rollFate = (): Properties => mapRecord(PROPERTIES, () => 1 + Math.floor(6 * Math.random()));

export function FateStep({ character, update, left }: StepProps): VNode {
  const { fate, profession, fateRolls } = character;
  const unspent = left?.fate;
  const points = ruleset.value.drdplus.fatePoints[fate];
  const values = fateRolls ?? character.increases ?? mapRecord(PROPERTIES, () => 0);
  const methods = [
    ["choice", say("By choice", "Volbou")],
    ["dice", say("By dice", "Kostkami")],
  ] as const;
  // The other method's numbers wait here, so that a look at it costs nothing.
  const other = useRef<Pick<Character, "increases" | "fateRolls">>({});
  const setMethod = (method: string): void => {
    const waiting = other.current;
    other.current = { increases: character.increases, fateRolls };
    update(
      method === "dice"
        ? { increases: undefined, fateRolls: waiting.fateRolls ?? rollFate() }
        : { increases: waiting.increases ?? mapRecord(PROPERTIES, () => 0), fateRolls: undefined },
    );
  };
  return (
    <>
      <div class="form">
        <SelectField
          wide
          label={say("What fate gave", "Co postavě nadělil osud")}
          value={fate}
          options={optionsOf(FATES)}
          onChange={(it) => update({ fate: it })}
        />
        <Segments
          label={say("Method", "Způsob")}
          value={fateRolls ? "dice" : "choice"}
          options={methods}
          onChange={setMethod}
        />
        {unspent && (
          <div class="wide">
            <Budget figures={idsOf(STANDINGS).map((it) => [translate(STANDINGS[it]), unspent[it]])} />
          </div>
        )}
        {PROPERTY_IDS.map((property) => (
          <CountField
            key={property}
            label={
              translate(PROPERTIES[property]) +
              (standingOf(profession, property) === "primary" ? ` (${translate(STANDINGS.primary)})` : "")
            }
            value={values[property]}
            bounds={fateRolls ? { min: 1, max: 6 } : { max: points.most }}
            onChange={(value) => update({ [fateRolls ? "fateRolls" : "increases"]: { ...values, [property]: value } })}
          />
        ))}
      </div>
      {fateRolls && (
        <div class="actions">
          <Button onClick={() => update({ fateRolls: rollFate() })}>{say("Roll again", "Hodit znovu")}</Button>
        </div>
      )}
    </>
  );
}

export function BackgroundStep({ character: { background = NO_BACKGROUND }, update, left }: StepProps): VNode {
  return (
    <>
      {left && <Budget figures={[[say("background", "zázemí"), left.background]]} />}
      <div class="form">
        {idsOf(BACKGROUND_PARTS).map((part) => (
          <CountField
            key={part}
            label={translate(BACKGROUND_PARTS[part])}
            value={background[part]}
            bounds={{ max: ORIGINS.length - 1 }}
            onChange={(value) => update({ background: { ...background, [part]: value } })}
          />
        ))}
      </div>
    </>
  );
}
