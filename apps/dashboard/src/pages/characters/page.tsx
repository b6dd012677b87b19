import { attempt, text } from "@kostka/dice";
import {
  ABBREVIATIONS,
  type Character,
  FORMAT_VERSION,
  idsOf,
  PROPERTY_IDS,
  readCharacter,
  SAMPLE_CHARACTERS,
} from "@kostka/rules";
import { character as sheetOf } from "@kostka/workbench";
import { characterGroups } from "@kostka/workbench/present";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { characterShelf } from "../../state/characters.ts";
import { reporting } from "../../state/notices.ts";
import { language, say, translate } from "../../state/preferences.ts";
import { goTo, PAGES, parseLinked, type Route, route, setParams } from "../../state/route.ts";
import { houseRules } from "../../state/rules.ts";
import { Button, FileButton, ProblemNote, SelectField } from "../../ui/fields.tsx";
import { CopyLink, PageHeading, Tabs } from "../../ui/page-parts.tsx";
import { Results } from "../../ui/results.tsx";
import { Facts, Remarks } from "../../ui/tables.tsx";
import { downloadYaml, files, userFile } from "../../ui/transfer.ts";
import { Builder } from "./builder.tsx";
import { Converter } from "./converter.tsx";
import { Duel } from "./duel.tsx";

const TABS = {
  builder: text("Builder", "Tvorba postavy"),
  converter: text("Converter", "Převodník"),
  duel: text("Duel", "Souboj"),
};

const NEWCOMER: Character = {
  name: "",
  race: "human",
  sex: "male",
  profession: "fighter",
  fate: "combination",
  increases: { strength: 1, agility: 1, knack: 1, will: 1, intelligence: 1, charisma: 1 },
  levelUps: [],
};

function open(id: string): void {
  if (route.value.page === "characters") setParams({ id }, false);
  else goTo("characters", { id });
}

const documentOf = (character: Character): object =>
  JSON.parse(JSON.stringify({ kostka: FORMAT_VERSION, game: "drdplus", ...character }));

function Workshop({
  id,
  character,
  choices,
}: {
  id: string;
  character: Character;
  choices: readonly (readonly [string, string])[];
}): VNode {
  const built = attempt(() => sheetOf(character, { rules: houseRules.value, language: language.value }));
  const lastLegal = useRef<ReturnType<typeof sheetOf>>(undefined);
  if (!built.problem) lastLegal.current = built.value;
  const sheet = lastLegal.current;
  const load = (chosen: File[]): Promise<void> =>
    reporting(async () => {
      for (const file of chosen) open(characterShelf.save((await files()).loadCharacter(await userFile(file)).content));
    });
  return (
    <div class="stack">
      <section class="card form inline" aria-label={say("Your characters", "Vaše postavy")}>
        <SelectField label={say("Open", "Otevřená")} value={id} options={choices} onChange={open} />
        <div class="actions">
          <Button onClick={() => open(characterShelf.save(NEWCOMER))}>{say("New", "Nová")}</Button>
          <FileButton onFiles={load}>{say("Open a file", "Otevřít soubor")}</FileButton>
          <Button onClick={() => downloadYaml(character.name, () => documentOf(character))}>
            {say("Download", "Stáhnout")}
          </Button>
          {characterShelf.find(id) && (
            <Button
              onClick={() =>
                characterShelf.remove(id, text("The character was deleted.", "Postava byla smazána."), open)
              }
            >
              {say("Delete", "Smazat")}
            </Button>
          )}
        </div>
      </section>
      <div class="split">
        <Builder
          gist={
            built.problem
              ? undefined
              : PROPERTY_IDS.map((it) => `${ABBREVIATIONS[it]}\u00a0${built.value.properties[it]}`).join(" ")
          }
          character={character}
          problem={built.problem}
          onChange={(changed) => open(characterShelf.save(changed, id))}
        />
        <div class="sticky">
          <Results of={{ value: sheet, problem: built.problem, isPending: false }}>
            {sheet && (
              <section class="card stack" aria-label={say("The character's numbers", "Čísla postavy")}>
                <h2>
                  {[sheet.name, say(`level ${sheet.level}`, `${sheet.level}. úroveň`)].filter(Boolean).join(", ")}
                </h2>
                <div class="groups">
                  {characterGroups(sheet, language.value).map(({ title, lines }) => (
                    <div key={title}>
                      <h3>{title}</h3>
                      <Facts lines={lines} />
                    </div>
                  ))}
                </div>
                <Remarks {...sheet} />
              </section>
            )}
          </Results>
        </div>
      </div>
    </div>
  );
}

export function CharactersPage(): VNode {
  const { params } = route.value;
  const tab = idsOf(TABS).find((it) => it === params.tab) ?? "builder";
  const linked = params.link === undefined ? undefined : attempt(() => readCharacter(parseLinked(params.link ?? "")));
  const named = (prefix: string, character: Character): string => `${prefix}: ${character.name}`;
  const all: (readonly [id: string, label: string, character: Character])[] = [
    ...(linked && !linked.problem
      ? [["link", named(say("From a link", "Z odkazu"), linked.value), linked.value] as const]
      : []),
    ...characterShelf.items.value.map(
      ({ id, content }) => [id, content.name || say("Unnamed", "Beze jména"), content] as const,
    ),
    ...SAMPLE_CHARACTERS.map(
      (sample, index) => [`example${index + 1}`, named(say("Example", "Ukázka"), sample), sample] as const,
    ),
  ];
  const [id, , character] = all.find(([it]) => it === params.id) ?? all[0];
  // Pinned, so that another tab's save does not swap the character under the user's hands.
  useLayoutEffect(() => {
    if (params.id !== id) setParams({ id });
  }, [id, params.id]);
  const shared = (): Route => ({
    page: "characters",
    params: {
      ...params,
      id: undefined,
      link: tab === "converter" ? undefined : JSON.stringify(documentOf(character)),
    },
  });
  return (
    <div data-game="drdplus">
      <PageHeading
        title={translate(PAGES.characters)}
        lead={say(
          "Build DrD+ characters, convert bonuses to real values, and stage duels.",
          "Tvořte postavy pro DrD+, převádějte bonusy na hodnoty a pořádejte souboje.",
        )}
      >
        <CopyLink target={shared} />
      </PageHeading>
      <div class="stack">
        <Tabs tabs={TABS} value={tab} onChange={(it) => setParams({ tab: it, id, link: params.link }, false)} />
        <ProblemNote problem={linked?.problem} />
        {tab === "builder" && (
          <Workshop id={id} character={character} choices={all.map(([key, label]) => [key, label])} />
        )}
        {tab === "converter" && <Converter />}
        {tab === "duel" && <Duel character={character} />}
      </div>
    </div>
  );
}
