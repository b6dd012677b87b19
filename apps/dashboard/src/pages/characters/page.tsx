import { attempt, FORMAT_VERSION, idsOf, text } from "@kostka/base";
import { type Character, readCharacter } from "@kostka/workbench/character-choices";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import {
  characterName,
  characterOptions,
  characterShelf,
  characterWithId,
  withCharactersSpeltOut,
} from "../../state/characters.ts";
import { openForm, undoableForm } from "../../state/forms.ts";
import { reporting } from "../../state/notices.ts";
import { say, translate } from "../../state/preferences.ts";
import { PAGES, parseLinked, type Route, route, setParams } from "../../state/route.ts";
import { borrowedRules } from "../../state/rules.ts";
import { Button, FileButton, type Options, ProblemNote, SelectField } from "../../ui/fields.tsx";
import { CopyLink, PageHeading, Tabs } from "../../ui/page-parts.tsx";
import { Absent, Bin, KeptRules, leave } from "../../ui/shelf-parts.tsx";
import { downloadYaml, files, rulesComment, userFile } from "../../ui/transfer.ts";
import { Converter } from "./converter.tsx";
import { Duel, duelForm } from "./duel.tsx";
import { Workshop } from "./workshop.tsx";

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

const FROM_LINK = "link";
const SHELF = { shelf: characterShelf, nameOf: characterName };

const documentOf = (character: Character): object =>
  JSON.parse(JSON.stringify({ kostka: FORMAT_VERSION, game: "drdplus", ...character }));

function CharacterFiles({
  id,
  character,
  options,
}: {
  id: string;
  character?: Character;
  options: Options<string>;
}): VNode {
  const open = (other: string): void => {
    leave(characterShelf, id);
    setParams({ id: other }, other === FROM_LINK);
  };
  const load = (chosen: File[]): Promise<void> =>
    reporting(async () => {
      for (const file of chosen) open(characterShelf.save((await files()).loadCharacter(await userFile(file)).content));
    });
  const save = (it: Character): Promise<void> => downloadYaml(it.name, () => documentOf(it), rulesComment());
  return (
    <section class="card stack" aria-label={say("Your characters", "Vaše postavy")}>
      <div class="form inline">
        <SelectField
          label={say("Open", "Otevřená")}
          value={id}
          options={character ? options : [[id, "–"], ...options]}
          onChange={open}
        />
        <div class="actions">
          <Button once onClick={() => open(characterShelf.save(NEWCOMER))}>
            {say("New", "Nová")}
          </Button>
          <FileButton onFiles={load}>{say("Open a file", "Otevřít soubor")}</FileButton>
          <Button disabled={!character} onClick={() => character && save(character)}>
            {say("Download", "Stáhnout")}
          </Button>
          <Button disabled={!characterShelf.find(id)} onClick={() => characterShelf.moveToBin(id)}>
            {say("Delete", "Smazat")}
          </Button>
        </div>
      </div>
      <KeptRules shelf={characterShelf} id={id} />
      <Bin {...SHELF} onOpen={open} />
    </section>
  );
}

export function CharactersPage(): VNode {
  const { params } = route.value;
  const tab = idsOf(TABS).find((it) => it === params.tab) ?? "builder";
  const linked = params.link === undefined ? undefined : attempt(() => readCharacter(parseLinked(params.link ?? "")));
  const inLink = linked?.problem ? undefined : linked?.value;
  const options: Options<string> = [
    ...(inLink ? [[FROM_LINK, `${say("From a link", "Z odkazu")}: ${inLink.name}`] as const] : []),
    ...characterOptions(),
  ];
  const id = params.id ?? options[0][0];
  const character = id === FROM_LINK ? inLink : characterShelf.inBin(id) ? undefined : characterWithId(id);
  // Pinned, so that another tab's save does not swap the character under the user's hands.
  useLayoutEffect(() => {
    if (params.id !== id) setParams({ id });
  }, [id, params.id]);
  const edit = (changed: Character): void =>
    setParams({ id: characterShelf.save(changed, id, { content: character, rules: borrowedRules.value }) }, false);
  const duel = duelForm(params, id === FROM_LINK ? JSON.stringify(character) : id, character?.name ?? "");
  const shared = (): Route => ({
    page: "characters",
    params: {
      ...withCharactersSpeltOut({ ...params, ...(tab === "duel" && duel) }),
      id: undefined,
      link: tab === "converter" || !character ? undefined : JSON.stringify(documentOf(character)),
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
        undoable={tab === "builder" ? characterShelf.undoable(id) : undoableForm()}
      >
        <CopyLink target={shared} />
      </PageHeading>
      <div class="stack">
        <Tabs
          tabs={TABS}
          value={tab}
          onChange={(it) => openForm({ tab: it, id, link: params.link, first: undefined })}
        />
        <ProblemNote problem={linked?.problem} />
        {tab === "builder" && <CharacterFiles id={id} character={character} options={options} />}
        {tab === "builder" &&
          (character ? <Workshop character={character} onChange={edit} /> : <Absent {...SHELF} id={id} />)}
        {tab === "converter" && <Converter />}
        {tab === "duel" && <Duel typed={duel} />}
      </div>
    </div>
  );
}
