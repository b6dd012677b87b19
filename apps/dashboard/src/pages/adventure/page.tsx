import { attempt, formatChanceBriefly, type Problem, type Text, text } from "@kostka/dice";
import type { UserFile } from "@kostka/files/file";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useJob } from "../../engine/client.ts";
import { notify, reporting } from "../../state/notices.ts";
import { language, say, translate } from "../../state/preferences.ts";
import { goTo, PAGES, route, setParams } from "../../state/route.ts";
import { Button, FileButton, GameSwitch, ProblemNote, SelectField, TextField } from "../../ui/fields.tsx";
import { CopyLink, PageHeading } from "../../ui/page-parts.tsx";
import { Results } from "../../ui/results.tsx";
import { downloadYaml, userFile } from "../../ui/transfer.ts";
import { type Draft, type Positions, readingOf } from "./draft.ts";
import { asFiles, isCells, useDropAndPaste } from "./drop-and-paste.ts";
import {
  adventureOptions,
  adventureShelf,
  blankDraft,
  chosenAdventure,
  documentOf,
  draftInLink,
  linkOf,
} from "./library.ts";
import { ObstacleEditor } from "./obstacle-editor.tsx";
import { PartyEditor } from "./party-editor.tsx";
import { SheetView } from "./sheet-view.tsx";

const FROM_LINK = "link";
const RESTORED_AS_COPY = text(
  "You have edited it since, so the earlier state came back as a copy.",
  "Mezitím přibyly další úpravy, proto se dřívější stav obnovil jako kopie.",
);
const MOST_IN_A_LINE = 10;

function open(id: string): void {
  if (route.value.page === "adventure") setParams({ id }, false);
  else goTo("adventure", { id });
}

/** The sheet's problems point into the rows that could be read; the editor needs them in the draft's rows. */
function inDraft(problem: Problem, positions: Positions): Problem {
  const [part, index, ...rest] = problem.place.path ?? [];
  if (part !== "party" && part !== "obstacles") return problem;
  return { ...problem, place: { ...problem.place, path: [part, positions[part][Number(index)], ...rest] } };
}

/** The sheet grows and shrinks above the editors. The field being typed in must stay where it is on the screen. */
function useSteadyFocus(): void {
  const focused = document.activeElement;
  const before = focused instanceof HTMLInputElement ? focused.getBoundingClientRect().top : undefined;
  useLayoutEffect(() => {
    const moved = before !== undefined && focused?.isConnected ? focused.getBoundingClientRect().top - before : 0;
    if (Math.abs(moved) > 1) scrollBy(0, moved);
  });
}

export function AdventurePage(): VNode {
  const { params } = route.value;
  const linked = useMemo(
    () => (params.link === undefined ? undefined : attempt(() => draftInLink(params.link ?? ""))),
    [params.link],
  );
  const { id, draft } = linked && !linked.problem ? { id: FROM_LINK, draft: linked.value } : chosenAdventure(params.id);
  // Pinned, so that another tab's save does not swap the adventure under the user's hands.
  useLayoutEffect(() => {
    if (!linked && params.id !== id) setParams({ id });
  }, [linked, id, params.id]);

  /** An example or a link is never changed: the first edit saves a copy. */
  const onChange = (changed: Draft, undoable?: Text): void => {
    const saved = adventureShelf.save(changed, id);
    open(saved);
    if (!undoable) return;
    const undo = (): void => {
      if (adventureShelf.find(saved)?.content === changed) {
        open(adventureShelf.save(draft, saved));
        return;
      }
      open(adventureShelf.save({ ...draft, title: `${draft.title} (${say("restored", "obnoveno")})` }));
      notify({ words: RESTORED_AS_COPY });
    };
    notify({ words: undoable, undo });
  };
  const take = (files: () => Promise<UserFile[]>): Promise<void> =>
    reporting(async () => {
      const { importFiles, IMPORTED } = await import("./import.ts");
      const imported = await importFiles(draft, await files());
      if (imported.isNew) open(adventureShelf.save(imported.draft));
      else onChange(imported.draft, IMPORTED);
      for (const words of imported.warnings) notify({ words, isError: true });
    });
  useDropAndPaste(take);

  useSteadyFocus();

  const reading = useMemo(() => readingOf(draft), [draft]);
  const computed = useJob("sheet", [reading.adventure, reading.positions]);
  const { sheet, positions = reading.positions } = computed.value ?? {};
  const problems = [...reading.problems, ...(sheet?.problems.map((problem) => inDraft(problem, positions)) ?? [])];
  const chancesOf = (row: number): string | undefined =>
    sheet?.rows
      .find(({ index }) => positions.obstacles[index] === row)
      ?.cells.slice(0, MOST_IN_A_LINE)
      .map(({ success }, column) => `${sheet.party[column].name}\u00a0${formatChanceBriefly(success, language.value)}`)
      .join(" · ");
  const editor = { draft, onChange, problems };
  const isPartyEmpty = draft.party.every(({ cells }) => cells.join("") === "");
  const isSaved = adventureShelf.find(id) !== undefined;
  return (
    <div data-game={draft.game}>
      <PageHeading
        title={translate(PAGES.adventure)}
        lead={say(
          "The whole party against the whole adventure, on one sheet.",
          "Celá družina proti celému dobrodružství na jednom listu.",
        )}
      >
        <CopyLink target={() => ({ page: "adventure", params: { link: linkOf(draft) } })} />
      </PageHeading>
      <div class="stack">
        <section class="card stack screen-only" aria-label={say("Your adventures", "Vaše dobrodružství")}>
          <ProblemNote problem={linked?.problem} />
          <div class="form inline">
            <SelectField
              label={say("Open", "Otevřené")}
              value={id}
              options={[
                ...(id === FROM_LINK
                  ? [[FROM_LINK, `${say("From a link", "Z odkazu")}: ${draft.title}`] as const]
                  : []),
                ...adventureOptions(),
              ]}
              onChange={open}
            />
            <div class="actions">
              <Button onClick={() => open(adventureShelf.save(blankDraft(draft.game)))}>{say("New", "Nové")}</Button>
              <Button onClick={() => open(adventureShelf.save(draft))}>{say("Save a copy", "Uložit kopii")}</Button>
              <FileButton onFiles={(chosen) => take(() => Promise.all(chosen.map(userFile)))}>
                {say("Open a file", "Otevřít soubor")}
              </FileButton>
              <Button onClick={() => downloadYaml(draft.title, () => documentOf(draft))}>
                {say("Download", "Stáhnout")}
              </Button>
              {isSaved && (
                <Button
                  onClick={() =>
                    adventureShelf.remove(id, text("The adventure was deleted.", "Dobrodružství bylo smazáno."), open)
                  }
                >
                  {say("Delete", "Smazat")}
                </Button>
              )}
            </div>
          </div>
          <div class="form inline">
            <TextField
              label={say("Title", "Název")}
              value={draft.title}
              onChange={(title) => onChange({ ...draft, title })}
            />
            <GameSwitch
              value={draft.game}
              onChange={(game) =>
                onChange({ ...draft, game, columns: isPartyEmpty ? blankDraft(game).columns : draft.columns })
              }
            />
          </div>
          <textarea
            class="paste-here"
            rows={1}
            aria-label={say("Paste cells here", "Sem vložte buňky")}
            placeholder={say("Paste cells from a spreadsheet here", "Sem vložte buňky z tabulky")}
            onInput={({ currentTarget: field }) => {
              // Some phone keyboards paste by typing, with no paste event.
              if (!isCells(field.value)) return;
              take(asFiles(field.value));
              field.value = "";
            }}
          />
          <p class="hint">
            {say(
              "Copy the headers too: Name and attributes for a party, Name and Check for obstacles. Or drop a file, or edit below. Changes are saved in this browser.",
              "Kopírujte i záhlaví: Jméno a atributy pro družinu, Název a Hod pro překážky. Můžete také přetáhnout soubor nebo upravovat níže. Změny se ukládají v tomto prohlížeči.",
            )}
          </p>
        </section>
        <Results of={computed}>
          <ProblemNote problem={computed.problem} />
          {problems.length > 0 && (
            <p class="warning">
              {say(
                "Rows left out of the sheet until their errors are mended",
                "Řádky vynechané z přehledu, dokud neopravíte jejich chyby",
              )}
              : {problems.length}
            </p>
          )}
          {sheet && sheet.rows.length > 0 && <SheetView sheet={sheet} adventure={reading.adventure} />}
          {sheet?.rows.length === 0 && problems.length === 0 && (
            <p class="card hint">
              {say(
                "Fill in a character and an obstacle below, and the odds appear here.",
                "Vyplňte níže postavu a překážku a šance se objeví zde.",
              )}
            </p>
          )}
        </Results>
        <div class="stack screen-only">
          <PartyEditor {...editor} />
          <ObstacleEditor {...editor} chancesOf={chancesOf} />
        </div>
      </div>
    </div>
  );
}
