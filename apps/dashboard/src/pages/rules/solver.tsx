import { idsOf, numbered, type Report, text } from "@kostka/base";
import { isObstacle } from "@kostka/workbench/adventure";
import type { TuningOrder } from "@kostka/workbench/tune";
import { AUDIENCES } from "@kostka/workbench/tune";
import type { VNode } from "preact";
import { useJob } from "../../engine/client.ts";
import { editForm } from "../../state/forms.ts";
import { say } from "../../state/preferences.ts";
import { gameIn, type Params, route } from "../../state/route.ts";
import { AnswerFirst, type Gist } from "../../ui/answer-first.tsx";
import { GameSwitch, NumberField, type Options, optionsOf, ProblemNote, SelectField } from "../../ui/fields.tsx";
import { Results } from "../../ui/results.tsx";
import { ReportTables } from "../../ui/tables.tsx";
import { blankDraft, chosenAdventure } from "../adventure/library.ts";
import { readingOf } from "../adventure/reading.ts";
import { MissingAdventure, withAdventureInLink } from "./chosen-adventure.tsx";

const MODES = {
  difficulty: text("The difficulty for a bonus", "Obtížnost pro daný bonus"),
  bonus: text("The bonus that I need", "Bonus, který potřebuji"),
  obstacle: text("An obstacle's difficulty for a party", "Obtížnost překážky pro družinu"),
  ladder: text("Difficulties by level", "Obtížnosti podle úrovně"),
  convert: text("A difficulty in the other game", "Obtížnost v druhé hře"),
};

type NumberKey = "target" | "bonus" | "difficulty" | "toBonus";

const FIELDS: Readonly<Record<TuningOrder["seek"], readonly NumberKey[]>> = {
  difficulty: ["bonus", "target"],
  bonus: ["difficulty", "target"],
  obstacle: ["target"],
  ladder: ["bonus", "target"],
  convert: ["bonus", "difficulty", "toBonus"],
};

const pick = (options: Options<string>, wanted: string | undefined): string =>
  (options.find(([id]) => id === wanted) ?? options[0])?.[0] ?? "";

/** A title such as "Difficulty 11" ends with its figure. A ladder has none, and gives its first and last rung. */
function gistOf({ title, summary, tables }: Report): Gist {
  const [, label = title, figure] = /^(.*) ([-+−]?\d+)$/.exec(title) ?? [];
  const rungs = tables.at(0)?.rows.map(([, , difficulty]) => difficulty) ?? [];
  return { label, value: figure ?? `${rungs[0]} → ${rungs.at(-1)}`, sentence: summary[0] };
}

export function sharedSolver(params: Params): Params {
  return params.mode === "obstacle" ? withAdventureInLink(params, "adventure") : { ...params, link: undefined };
}

export function Solver(): VNode {
  const { params } = route.value;
  const mode = idsOf(MODES).find((it) => it === params.mode) ?? "difficulty";
  const game = gameIn(params);
  const chosen = chosenAdventure(params.adventure, params.link);
  const { adventure, unread } = readingOf(chosen.draft ?? blankDraft(game));
  const obstacles = numbered(adventure.obstacles.map(({ name }) => name))
    .filter((_, index) => isObstacle(adventure.obstacles[index]))
    .map((name) => [name, name] as const);
  const audiences = [...optionsOf(AUDIENCES), ...adventure.party.map(({ name }) => [name, name] as const)];
  const { target = "65", bonus = "4", difficulty = "10", toBonus = "0" } = params;
  const fields = {
    target,
    bonus,
    difficulty,
    toBonus,
    obstacle: pick(obstacles, params.obstacle),
    for: pick(audiences, params.for),
  };
  const isEmpty = mode === "obstacle" && (obstacles.length === 0 || adventure.party.length === 0);
  const typed = { ...fields, game, from: game, target: `${target.replace("%", "")}%` };
  const order: TuningOrder =
    mode === "obstacle" ? { seek: mode, fields: typed, adventure } : { seek: mode, fields: typed };
  const tuned = useJob("tune", isEmpty ? undefined : [order]);
  const faulty = tuned.problem?.place.path?.[0];
  const labels = {
    target: say("Target chance, %", "Cílová šance (%)"),
    bonus: mode === "ladder" ? say("Bonus on level 1", "Bonus na 1. úrovni") : say("Bonus to the roll", "Bonus k hodu"),
    difficulty: say("Difficulty", "Obtížnost"),
    toBonus: say("Bonus in the other game", "Bonus v druhé hře"),
  };
  const report = tuned.value;
  const nothing = {
    value: "?",
    label: say("Pick an adventure with a party and an obstacle", "Vyberte dobrodružství s družinou a překážkou"),
  };
  return (
    <div data-game={mode === "obstacle" ? adventure.game : game}>
      <AnswerFirst
        gist={isEmpty ? nothing : report && gistOf(report)}
        of={isEmpty ? undefined : tuned}
        form={
          <section class="card stack" aria-label={say("Question", "Zadání")}>
            <SelectField
              label={say("What to find", "Co hledat")}
              value={mode}
              options={optionsOf(MODES)}
              onChange={(it) => editForm({ mode: it })}
            />
            <div class="form">
              {mode === "obstacle" ? (
                <>
                  <SelectField
                    wide
                    label={say("Adventure", "Dobrodružství")}
                    value={chosen.id}
                    options={chosen.options}
                    onChange={(id) => editForm({ adventure: id })}
                  />
                  <SelectField
                    wide
                    label={say("Obstacle", "Překážka")}
                    value={fields.obstacle}
                    options={obstacles}
                    onChange={(obstacle) => editForm({ obstacle })}
                  />
                  <SelectField
                    label={say("Who must succeed", "Kdo má uspět")}
                    value={fields.for}
                    options={audiences}
                    onChange={(who) => editForm({ for: who })}
                  />
                </>
              ) : (
                <GameSwitch value={game} onChange={(it) => editForm({ game: it })} />
              )}
              {FIELDS[mode].map((key) => (
                <NumberField
                  key={key}
                  label={labels[key]}
                  value={fields[key]}
                  problem={faulty === key ? tuned.problem : undefined}
                  onChange={(value) => editForm({ [key]: value })}
                />
              ))}
            </div>
            {mode === "obstacle" && unread.length > 0 && (
              <p class="warning">
                {say("Not offered until their errors are mended", "Kvůli chybám zatím nejde vybrat")}:{" "}
                {unread.map(({ name }) => name).join(", ")}
              </p>
            )}
            {!FIELDS[mode].includes(faulty as NumberKey) && <ProblemNote problem={tuned.problem} />}
          </section>
        }
      >
        {isEmpty && !chosen.draft ? (
          <MissingAdventure chosen={chosen} />
        ) : isEmpty ? (
          <p class="card hint">
            {say(
              "Add a character and an obstacle on the Adventure page first.",
              "Nejdřív přidejte postavu a překážku na stránce Dobrodružství.",
            )}
          </p>
        ) : (
          <Results of={tuned}>
            {report && (
              <section class="card stack" aria-label={say("Answer", "Výsledek")}>
                <h2 class="solved" aria-live="polite">
                  {report.title}
                </h2>
                {report.summary.map((sentence) => (
                  <p key={sentence}>{sentence}</p>
                ))}
                <ReportTables tables={report.tables} />
                {report.notes.map((note) => (
                  <p key={note} class="warning">
                    {note}
                  </p>
                ))}
              </section>
            )}
          </Results>
        )}
      </AnswerFirst>
    </div>
  );
}
