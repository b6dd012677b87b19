// A character or a monster given by numbers or equipment, beside what an adventure would make of them.
import { type Attempt, attempt, type Problem, toNumber, withoutFileKeys } from "@kostka/base";
import { type Foe, type Member, readMember, readScene } from "@kostka/workbench/adventure";
import { GAME_SYSTEMS, GAMES } from "@kostka/workbench/catalogue";
import type { ComponentChildren, VNode } from "preact";
import { characterName } from "../../state/characters.ts";
import { say, translate } from "../../state/preferences.ts";
import { AnswerFirst } from "../../ui/answer-first.tsx";
import { ProblemNote } from "../../ui/fields.tsx";
import { Remarks } from "../../ui/tables.tsx";
import { type FoeDraft, isEmptyFoe } from "../adventure/draft.ts";
import { type Editing, under } from "../adventure/prepare/editor.ts";
import { CheckChances, useFighterSheet } from "./check-chances.tsx";
import { heroSteps, monsterSteps } from "./fighter-steps.tsx";
import { Figures, inALine } from "./figures.tsx";
import { IntoParty } from "./into-party.tsx";
import { entryOf, foeOf, type OwnFighter } from "./own-fighters.ts";
import { Steps } from "./steps.tsx";
import { gistOfTrial, TrialFightsCard, useTrialDuel, useTrialParty } from "./trial-fights.tsx";

function readFighter(fighter: OwnFighter, isMonster: boolean): Attempt<Member & Foe> {
  const entry = entryOf(fighter);
  if (!isMonster) return attempt(() => readMember(entry));
  const scene = attempt(() => readScene({ name: "?", fight: [entry] }));
  if (scene.problem) return { problem: under([scene.problem], "fight", 0).at(0) ?? scene.problem };
  return { value: (scene.value as Extract<typeof scene.value, { fight: unknown }>).fight[0] };
}

/** Of the fighter as a whole, where the others are of one field. */
const isLack = ({ place }: Problem): boolean => !place.path?.length;

interface Props {
  readonly fighter: OwnFighter;
  readonly isMonster: boolean;
  readonly onChange: (changed: OwnFighter) => void;
  readonly afterForm: ComponentChildren;
}

export function FighterEditor({ fighter, isMonster, onChange, afterForm }: Props): VNode {
  const { game } = fighter;
  const read = readFighter(fighter, isMonster);
  const written = read.problem ? undefined : read.value;
  const checks = useFighterSheet(game, written, isMonster);
  const failure = read.problem ?? checks.sheet.problem;
  const sheet = failure ? undefined : checks.sheet.value;
  const problems = (failure ? [failure] : (sheet?.problems ?? [])).map(withoutFileKeys);
  const [lack, mistake] = [problems.find(isLack), problems.find((it) => !isLack(it))];

  const isBlank = isEmptyFoe({ ...foeOf(fighter), name: "" });
  const advice = isBlank
    ? say(
        "Fill in the numbers, or pick the equipment. The odds follow as you type.",
        "Vyplňte čísla, nebo vyberte výbavu. Šance se počítají hned při psaní.",
      )
    : lack && translate(lack.text);

  const canFight = Boolean(sheet?.combat.length);
  const count = isMonster ? Math.max(1, toNumber(fighter.count) ?? 1) : 1;
  const duel = useTrialDuel(game, canFight && !isMonster ? written : undefined);
  const battle = useTrialParty(fighter, canFight && isMonster ? count : undefined);
  const trial = isMonster ? battle : duel;

  const foe: Editing<FoeDraft> = { value: fighter, onChange: (it) => onChange({ ...it, game }), problems };
  const steps = isMonster
    ? monsterSteps({ value: fighter, onChange, problems }, foe)
    : heroSteps(foe, GAME_SYSTEMS[game]);
  const isPending = !read.problem && checks.sheet.isPending;
  const figures = canFight ? sheet?.combat.slice(0, 4) : sheet?.attributes;
  const gist = {
    ...(gistOfTrial(trial, count) ?? { value: "", label: characterName(fighter) }),
    sentence: [inALine(figures ?? []), advice].filter(Boolean).join("\n"),
  };
  const form = (
    <>
      <Steps steps={steps}>{!steps.some(({ state }) => state === "wrong") && <ProblemNote problem={mistake} />}</Steps>
      {afterForm}
    </>
  );
  return (
    <AnswerFirst gist={gist} of={{ isPending: isPending || trial.fights?.isPending, problem: mistake }} form={form}>
      <section class="card stack character-sheet" aria-label={say("Numbers", "Čísla")} aria-busy={isPending}>
        <div>
          <h2>{characterName(fighter)}</h2>
          <p class="hint">{translate(GAMES[game])}</p>
        </div>
        {!isMonster && <Figures figures={sheet?.attributes ?? []} />}
        <Figures figures={sheet?.combat ?? []} />
        {mistake && <p class="warning">{translate(mistake.text)}</p>}
        {advice && <p class="hint">{advice}</p>}
        {isMonster ? (
          <p class="hint">
            {say(
              "To use it, open a fight under Adventure › Prepare and pick “A foe from my monsters”.",
              "Do boje ji přidáte na stránce Dobrodružství v Přípravě, volbou „Protivník z mých nestvůr“.",
            )}
          </p>
        ) : (
          <IntoParty someone={fighter} isReady={!mistake && !isBlank} />
        )}
        <Remarks warnings={sheet?.warnings} assumptions={sheet?.assumptions} />
      </section>
      {!isMonster && sheet && <CheckChances {...checks} />}
      <TrialFightsCard {...trial} />
    </AnswerFirst>
  );
}
