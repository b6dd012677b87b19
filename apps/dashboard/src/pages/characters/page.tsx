import { idsOf, text } from "@kostka/base";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { characterName, withCharactersSpeltOut } from "../../state/characters.ts";
import { openForm, undoableForm } from "../../state/forms.ts";
import { say, translate } from "../../state/preferences.ts";
import { PAGES, type Route, route, setParams } from "../../state/route.ts";
import { FROM_LINK } from "../../state/shelf-labels.ts";
import { optionsOf, ProblemNote, Segments, SelectField } from "../../ui/fields.tsx";
import { CopyLink } from "../../ui/page-parts.tsx";
import { Absent, Bin, KeptRules } from "../../ui/shelf-parts.tsx";
import { UndoButtons } from "../../ui/undo.tsx";
import { Builder } from "./builder/builder.tsx";
import { CHARACTERS, documentOf, gameOf, isBuilt, MONSTERS } from "./collections.ts";
import { Converter, calculatorIn } from "./converter.tsx";
import { Duel, duelForm } from "./duel.tsx";
import { FighterEditor } from "./fighter-editor.tsx";
import { FileMenu, FirstSteps } from "./file-menu.tsx";
import { type Opened, openedIn, openings } from "./opened.ts";
import "../../styles/characters.css";

const TABS = {
  builder: text("Character", "Postava"),
  monsters: text("Monsters", "Nestvůry"),
  converter: text("Converter", "Převodník"),
  duel: text("Duel", "Souboj"),
};

function Editor({ opened }: { opened: Opened }): VNode {
  const { collection, id, someone, shelf, edit } = opened;
  const afterForm = collection.samples.has(id) && <FirstSteps opened={opened} />;
  return (
    <>
      <KeptRules shelf={shelf} id={id} />
      {!someone ? (
        <Absent shelf={shelf} nameOf={characterName} id={id} />
      ) : isBuilt(someone) ? (
        <Builder character={someone} onChange={edit} afterForm={afterForm} />
      ) : (
        <FighterEditor fighter={someone} isMonster={collection === MONSTERS} onChange={edit} afterForm={afterForm} />
      )}
      <Bin shelf={collection.bin} nameOf={characterName} onOpen={opened.open} />
    </>
  );
}

export function CharactersPage(): VNode {
  const { params } = route.value;
  const tab = idsOf(TABS).find((it) => it === params.tab) ?? "builder";
  const isEditor = tab === "builder" || tab === "monsters";
  const opened = openedIn(tab === "monsters" ? MONSTERS : CHARACTERS, params);
  const { id, someone, shelf } = opened;
  const names = opened.collection.params;
  // Pinned, so that another tab's save does not swap the character under the user's hands.
  useLayoutEffect(() => {
    if (params[names.id] !== id) setParams({ [names.id]: id });
  }, [id, params[names.id]]);

  const built = someone && isBuilt(someone) ? someone : undefined;
  const duel = duelForm(params, built && { name: built.name, typed: id === FROM_LINK ? JSON.stringify(built) : id });
  const shared = (): Route => ({
    page: "characters",
    params: {
      ...(isEditor ? { tab: params.tab } : withCharactersSpeltOut({ ...params, ...(tab === "duel" && duel) })),
      ...{ id: undefined, monster: undefined, monsterLink: undefined },
      [names.link]: tab === "converter" || !someone ? undefined : JSON.stringify(documentOf(someone)),
    },
  });
  const showTab = (other: string): void => {
    const { link, monster, monsterLink } = params;
    openForm({ tab: other, id: params.id, link, monster, monsterLink, first: undefined });
  };
  const game = tab === "converter" ? calculatorIn(params).game : isEditor && someone ? gameOf(someone) : "drdplus";
  return (
    <div data-game={game} class="stack document-page characters">
      <div class="document-bar screen-only">
        <h1>{translate(PAGES.characters)}</h1>
        {isEditor && (
          <>
            <SelectField
              hideLabel
              label={say("Open", tab === "monsters" ? "Otevřená nestvůra" : "Otevřená postava")}
              value={id}
              options={opened.options}
              onChange={opened.open}
            />
            <FileMenu opened={opened} shared={shared} />
          </>
        )}
        <Segments label={say("Tool", "Nástroj")} value={tab} options={optionsOf(TABS)} onChange={showTab} />
        <UndoButtons of={isEditor ? shelf.undoable(id) : undoableForm()} />
      </div>
      <ProblemNote problem={opened.problem} />
      {isEditor && <Editor key={`${tab} ${openings.value}`} opened={opened} />}
      {tab === "converter" && <Converter />}
      {tab === "duel" && <Duel typed={duel} />}
      {!isEditor && (
        <div class="actions end screen-only">
          <CopyLink target={shared} />
        </div>
      )}
    </div>
  );
}
