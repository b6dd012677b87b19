import { attempt, type Problem, readNumber, unlessBlank } from "@kostka/base";
import {
  PROPERTIES,
  PROPERTY_IDS,
  type Property,
  type STANDINGS,
  standingOf,
} from "@kostka/workbench/character-choices";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../../state/preferences.ts";
import { ruleset } from "../../../state/rules.ts";
import { Button, optionsOf, SelectField, TextField } from "../../../ui/fields.tsx";
import type { StepProps } from "./parts.tsx";

/** Keeps what is typed, with its error, until it is a whole number. */
function ExperienceField({
  total,
  onChange,
}: {
  total?: number;
  onChange: (total: number | undefined) => void;
}): VNode {
  const [draft, setDraft] = useState<{ typed: string; problem?: Problem; total?: number }>();
  const shown = draft?.total === total ? draft : undefined;
  const type = (typed: string): void => {
    const read = attempt(() => unlessBlank((it) => readNumber(it, { min: 0, max: 1_000_000, whole: true }))(typed));
    setDraft({ typed, problem: read.problem, total: read.problem ? total : read.value });
    if (!read.problem) onChange(read.value);
  };
  return (
    <TextField
      wide
      label={say("Experience, if you track it", "Zkušenosti, pokud je sledujete")}
      value={shown?.typed ?? String(total ?? "")}
      problem={shown?.problem}
      onChange={type}
    />
  );
}

export function LevelsStep({ character: { levelUps, profession, experience }, update }: StepProps): VNode {
  const previous = levelUps.at(-1) ?? [];
  const fresh = (standing: keyof typeof STANDINGS): Property =>
    PROPERTY_IDS.find((it) => standingOf(profession, it) === standing && !previous.includes(it)) ?? PROPERTY_IDS[0];
  const total =
    typeof experience === "object" ? experience.flat().reduce((sum, points) => sum + points, 0) : experience;
  return (
    <>
      <p class="hint">
        {say("Each level after the first raises two properties.", "Každá úroveň po první zvýší dvě vlastnosti.")}
      </p>
      {levelUps.map((raised, index) => (
        <div key={index} class="level">
          <b>{index + 2}.</b>
          {[0, 1].map((slot) => (
            <SelectField
              key={slot}
              hideLabel
              label={say(`Level ${index + 2}, rise ${slot + 1}`, `${index + 2}. úroveň, ${slot + 1}. zvýšení`)}
              value={raised[slot]}
              options={optionsOf(PROPERTIES)}
              onChange={(property) =>
                update({
                  levelUps: levelUps.with(
                    index,
                    slot === 0 ? [property, raised[1] ?? property] : [raised[0] ?? property, property],
                  ),
                })
              }
            />
          ))}
        </div>
      ))}
      <div class="actions">
        <Button
          disabled={levelUps.length + 1 >= ruleset.value.drdplus.experience.topLevel}
          onClick={() => update({ levelUps: [...levelUps, [fresh("primary"), fresh("secondary")]] })}
        >
          {say("Add a level", "Přidat úroveň")}
        </Button>
        <Button disabled={levelUps.length === 0} onClick={() => update({ levelUps: levelUps.slice(0, -1) })}>
          {say("Remove a level", "Ubrat úroveň")}
        </Button>
      </div>
      <ExperienceField total={total} onChange={(it) => update({ experience: it })} />
    </>
  );
}
