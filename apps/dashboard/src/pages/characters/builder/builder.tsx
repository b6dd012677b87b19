// A DrD+ character: the player's choices in steps, beside the numbers that follow from them.
import { attempt, idsOf, type Problem, type Text, text, withoutFileKeys } from "@kostka/base";
import { type CharacterSketch, sketchCharacter } from "@kostka/workbench";
import {
  ABBREVIATIONS,
  type Character,
  PROFESSIONS,
  PROPERTY_IDS,
  RACES,
  UNARMED,
} from "@kostka/workbench/character-choices";
import { itemsIn } from "@kostka/workbench/house-rules";
import { characterGroups, fightFigures } from "@kostka/workbench/present";
import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import { characterName } from "../../../state/characters.ts";
import { language, say, translate } from "../../../state/preferences.ts";
import { houseRules, ruleset } from "../../../state/rules.ts";
import { AnswerFirst, type Gist } from "../../../ui/answer-first.tsx";
import { ProblemNote } from "../../../ui/fields.tsx";
import { Facts, Remarks } from "../../../ui/tables.tsx";
import { CheckChances, useFighterSheet } from "../check-chances.tsx";
import { type Figure, Figures, inALine } from "../figures.tsx";
import { IntoParty } from "../into-party.tsx";
import { type Step, Steps } from "../steps.tsx";
import { TrialFightsCard, useTrialDuel } from "../trial-fights.tsx";
import { LevelsStep } from "./levels.tsx";
import { BackgroundStep, FateStep, IdentityStep } from "./origins.tsx";
import type { StepProps } from "./parts.tsx";
import { EquipmentStep, SkillsStep } from "./skills-and-equipment.tsx";

/** `keys` are those of the character whose errors the step shows. */
const STEPS = {
  identity: { title: text("Basics", "Základ"), Fields: IdentityStep, keys: [] },
  fate: { title: text("Fate", "Osud"), Fields: FateStep, keys: ["increases", "fateRolls"] },
  background: { title: text("Background", "Zázemí"), Fields: BackgroundStep, keys: ["background"] },
  levels: { title: text("Levels", "Úrovně"), Fields: LevelsStep, keys: ["levelUps", "experience"] },
  skills: { title: text("Skills", "Dovednosti"), Fields: SkillsStep, keys: ["skills"] },
  equipment: { title: text("Equipment", "Výbava"), Fields: EquipmentStep, keys: ["equipment"] },
} satisfies Record<string, { title: Text; Fields: FunctionComponent<StepProps>; keys: readonly string[] }>;

type StepId = keyof typeof STEPS;

const stepOf = ({ place }: Problem): StepId =>
  idsOf(STEPS).find((id) => STEPS[id].keys.some((key) => key === place.path?.[0])) ?? "identity";

const levelOf = ({ levelUps }: Character): string =>
  say(`level ${levelUps.length + 1}`, `${levelUps.length + 1}. úroveň`);

/** By the step that spends them. Where fate's two kinds of points differ in sign, their sum would hide the excess. */
function pointsLeft(left: CharacterSketch["left"] | undefined): Partial<Record<StepId, number>> {
  if (!left) return {};
  const ofFate = left.fate && Object.values(left.fate);
  const excess = ofFate?.filter((it) => it < 0) ?? [];
  const fate = (excess.length > 0 ? excess : ofFate)?.reduce((sum, it) => sum + it, 0);
  return { fate, background: left.background, skills: left.skills.totalLeft };
}

function stepsOf(props: StepProps, problems: readonly Problem[]): Step[] {
  const { character } = props;
  const { weapon } = character.equipment ?? UNARMED;
  const weapons = itemsIn(ruleset.value, "drdplus", "weapon");
  const held: Partial<Record<StepId, string>> = {
    identity: translate(PROFESSIONS[character.profession].name),
    fate: character.fateRolls && say("by dice", "kostkami"),
    levels: levelOf(character),
    equipment: Object.hasOwn(weapons, weapon) ? translate(weapons[weapon]) : weapon,
  };
  return idsOf(STEPS).map((id) => {
    const { title, Fields } = STEPS[id];
    const own = problems.filter((it) => stepOf(it) === id);
    const left = pointsLeft(props.left)[id];
    const budget =
      left !== undefined &&
      (left < 0 ? say(`${-left} too many`, `${-left} navíc`) : say(`${left} left`, `zbývá ${left}`));
    return {
      id,
      title: translate(title),
      note: budget || held[id],
      state: own.length > 0 ? "wrong" : left ? "unspent" : undefined,
      draw: () => (
        <>
          <Fields {...props} />
          {own.map((it, index) => (
            <ProblemNote key={index} problem={withoutFileKeys(it)} />
          ))}
        </>
      ),
    };
  });
}

const propertiesOf = ({ sheet }: CharacterSketch): Figure[] =>
  PROPERTY_IDS.map((it) => [ABBREVIATIONS[it], sheet.properties[it]]);

function gistOf(sketch: CharacterSketch): Gist {
  const left = pointsLeft(sketch.left);
  const points = idsOf(STEPS).flatMap((id): Figure[] =>
    left[id] === undefined ? [] : [[translate(STEPS[id].title).toLowerCase(), left[id]]],
  );
  return {
    value: "",
    label: inALine(propertiesOf(sketch), "\u2002"),
    sentence: `${inALine(fightFigures(sketch.sheet, language.value).toSpliced(4, 1))}\n${say("Points left", "Zbývá bodů")}: ${inALine(points)}`,
  };
}

function Sheet({ character, sketch }: { character: Character; sketch: CharacterSketch }): VNode {
  const { sheet, faults } = sketch;
  const unfinished = [...new Set(faults.map((it) => translate(STEPS[stepOf(it)].title)))].join(", ");
  return (
    <section class="card stack character-sheet" aria-label={say("The character's numbers", "Čísla postavy")}>
      <div>
        <h2>
          {characterName(character)}, {levelOf(character)}
        </h2>
        <p class="hint">
          {[RACES[character.race], PROFESSIONS[character.profession]].map(({ name }) => translate(name)).join(", ")}
        </p>
      </div>
      {unfinished && (
        <p class="warning">
          {say(
            "Not finished: the numbers are provisional. See",
            "Postava není hotová a čísla jsou zatím předběžná. Zbývá dořešit",
          )}
          : {unfinished}.
        </p>
      )}
      <Figures figures={propertiesOf(sketch)} />
      <Figures figures={fightFigures(sketch.sheet, language.value)} />
      <IntoParty someone={character} isReady={faults.length === 0} />
      <div class="groups">
        {characterGroups(sheet, language.value)
          .slice(1)
          .map(({ title, lines }) => (
            <div key={title}>
              <h3>{title}</h3>
              <Facts lines={lines} />
            </div>
          ))}
      </div>
      <Remarks {...sheet} />
    </section>
  );
}

/** Of a character who breaks no rule. */
function Odds({ character }: { character: Character }): VNode {
  const member = { name: characterName(character), values: {}, character };
  const checks = useFighterSheet("drdplus", member, false);
  const duel = useTrialDuel("drdplus", member);
  return (
    <>
      <CheckChances {...checks} />
      <TrialFightsCard {...duel} />
    </>
  );
}

interface Props {
  readonly character: Character;
  readonly onChange: (changed: Character) => void;
  readonly afterForm: ComponentChildren;
}

export function Builder({ character, onChange, afterForm }: Props): VNode {
  const built = attempt(() => sketchCharacter(character, { rules: houseRules.value, language: language.value }));
  const sketch = built.problem ? undefined : built.value;
  const problems = built.problem ? [built.problem] : [...built.value.faults, ...built.value.breaches];
  const update: StepProps["update"] = (change) => onChange({ ...character, ...change });
  const form = (
    <>
      <Steps steps={stepsOf({ character, update, left: sketch?.left }, problems)} />
      {afterForm}
    </>
  );
  return (
    <AnswerFirst gist={sketch && gistOf(sketch)} of={built} form={form}>
      {sketch ? (
        <Sheet character={character} sketch={sketch} />
      ) : (
        <div class="card">
          <ProblemNote problem={built.problem} />
        </div>
      )}
      {sketch?.faults.length === 0 && <Odds character={character} />}
    </AnswerFirst>
  );
}
