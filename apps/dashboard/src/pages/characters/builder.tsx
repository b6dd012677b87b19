import { attempt, idsOf, mapRecord, type Problem, readNumber, unlessBlank } from "@kostka/base";
import {
  type Character,
  FATES,
  namesOf,
  ORIGINS,
  PROFESSION_GROUPS,
  PROFESSIONS,
  PROPERTIES,
  PROPERTY_IDS,
  type Properties,
  type Property,
  RACES,
  SEXES,
  STANDINGS,
  standingOf,
} from "@kostka/workbench/character-choices";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { say, translate } from "../../state/preferences.ts";
import { ruleset } from "../../state/rules.ts";
import { Button, optionsOf, ProblemNote, Segments, SelectField, TextField } from "../../ui/fields.tsx";
import { Pinned } from "../../ui/results.tsx";
import { CountField, type Section, type SectionProps, Step } from "./parts.tsx";
import { EquipmentStep, SkillsStep } from "./skills-and-equipment.tsx";

function IdentityStep({ character, update }: SectionProps): VNode {
  const { specialisations } = PROFESSIONS[character.profession];
  const races = idsOf(RACES).map(
    (id) => [id, translate(RACES[id].name) + (RACES[id].outcast ? say(" (outcast)", " (vyvrženci)") : "")] as const,
  );
  const professions = optionsOf(namesOf(PROFESSIONS)).map(
    ([id, name]) => [id, `${name} (${translate(PROFESSION_GROUPS[PROFESSIONS[id].group])})`] as const,
  );
  return (
    <div class="form">
      <TextField label={say("Name", "Jméno")} value={character.name} onChange={(name) => update({ name })} />
      <SelectField
        label={say("Sex", "Pohlaví")}
        value={character.sex}
        options={optionsOf(SEXES)}
        onChange={(sex) => update({ sex })}
      />
      <SelectField
        wide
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

function FateStep({ character, update, problem }: SectionProps): VNode {
  const { fate, profession, fateRolls } = character;
  const points = ruleset.value.drdplus.fatePoints[fate];
  const values = fateRolls ?? character.increases ?? mapRecord(PROPERTIES, () => 0);
  const spent = idsOf(STANDINGS).map((standing) => {
    const sum = PROPERTY_IDS.reduce(
      (total, it) => total + (standingOf(profession, it) === standing ? values[it] : 0),
      0,
    );
    return `${translate(STANDINGS[standing])} ${sum}/${points[standing]}`;
  });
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
    <Step title={say("Fate", "Osud")} problem={problem}>
      <div class="form">
        <SelectField
          wide
          hideLabel
          label={say("Fate", "Osud")}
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
      {fateRolls ? (
        <Button onClick={() => update({ fateRolls: rollFate() })}>{say("Roll again", "Hodit znovu")}</Button>
      ) : (
        <p class="hint">
          {say("Points spent", "Rozdělené body")}: {spent.join(", ")}
        </p>
      )}
    </Step>
  );
}

function BackgroundStep({ character: { background, fate }, update, problem }: SectionProps): VNode {
  const points = background ?? { origin: 0, possession: 0, skills: 0 };
  const labels = {
    origin: say("Origin", "Původ"),
    possession: say("Possession", "Majetek"),
    skills: say("Skills", "Dovednosti"),
  };
  const spent = points.origin + points.possession + points.skills;
  return (
    <Step title={say("Background", "Zázemí")} problem={problem}>
      <div class="form">
        {idsOf(labels).map((part) => (
          <CountField
            key={part}
            label={labels[part]}
            value={points[part]}
            bounds={{ max: ORIGINS.length - 1 }}
            onChange={(value) => update({ background: { ...points, [part]: value } })}
          />
        ))}
      </div>
      <p class="hint">
        {say("Points spent", "Rozdělené body")}: {spent}/{ruleset.value.drdplus.fatePoints[fate].background}
      </p>
    </Step>
  );
}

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

function LevelsStep({ character: { levelUps, profession, experience }, update, problem }: SectionProps): VNode {
  const previous = levelUps.at(-1) ?? [];
  const fresh = (standing: keyof typeof STANDINGS): Property =>
    PROPERTY_IDS.find((it) => standingOf(profession, it) === standing && !previous.includes(it)) ?? PROPERTY_IDS[0];
  const total =
    typeof experience === "object" ? experience.flat().reduce((sum, points) => sum + points, 0) : experience;
  return (
    <Step title={say("Levels", "Úrovně")} problem={problem}>
      <div class="form">
        {levelUps.flatMap((raised, index) =>
          [0, 1].map((slot) => (
            <SelectField
              key={`${index}-${slot}`}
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
          )),
        )}
        <ExperienceField total={total} onChange={(it) => update({ experience: it })} />
      </div>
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
    </Step>
  );
}

/** Each step, with the keys of the character whose errors it shows. */
const STEPS: readonly (readonly [Section, readonly string[]])[] = [
  [IdentityStep, []],
  [FateStep, ["increases", "fateRolls"]],
  [BackgroundStep, ["background"]],
  [LevelsStep, ["levelUps", "experience"]],
  [SkillsStep, ["skills"]],
  [EquipmentStep, ["equipment"]],
];

export function Builder({
  character,
  onChange,
  problem,
  gist,
}: {
  character: Character;
  onChange: (character: Character) => void;
  problem?: Problem;
  /** The main numbers in a line, for a phone, where the sheet is out of sight. */
  gist?: string;
}): VNode {
  const faulty = String(problem?.place.path?.[0]);
  return (
    <section class="card stack" aria-label={say("Choices", "Volby")}>
      {STEPS.map(([Part, keys], index) => (
        <Part
          key={index}
          character={character}
          update={(change) => onChange({ ...character, ...change })}
          problem={keys.includes(faulty) ? problem : undefined}
        />
      ))}
      {!STEPS.some(([, keys]) => keys.includes(faulty)) && <ProblemNote problem={problem} />}
      <Pinned problem={problem}>{gist}</Pinned>
    </section>
  );
}
