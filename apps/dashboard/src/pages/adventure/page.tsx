import type { UserFile } from "@kostka/workbench/files/user-file";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { reportingRead } from "../../state/notices.ts";
import { say, translate } from "../../state/preferences.ts";
import { PAGES, route, setParams } from "../../state/route.ts";
import { borrowedRules } from "../../state/rules.ts";
import { copyLabel, FROM_LINK } from "../../state/shelf-labels.ts";
import { DocumentMenu } from "../../ui/document-menu.tsx";
import { Button, optionsOf, ProblemNote, Segments, SelectField } from "../../ui/fields.tsx";
import { Absent, Bin, KeptRules, leave } from "../../ui/shelf-parts.tsx";
import { userFile } from "../../ui/transfer.ts";
import { UndoButtons } from "../../ui/undo.tsx";
import { varyParamsOf } from "../../vary/vary-form.ts";
import type { Draft } from "./draft.ts";
import { useDropAndPaste } from "./drop-and-paste.ts";
import type { Imported } from "./import.ts";
import { ImportDialog } from "./import-dialog.tsx";
import { adventureName, adventureShelf, blankDraft, chosenAdventure, linkOf } from "./library.ts";
import { PasteDialog } from "./paste-dialog.tsx";
import { carryMarks, tableIdOf } from "./table/store.ts";
import { documentOf } from "./to-document.ts";
import { VIEWS, type View, viewOf } from "./views.tsx";
import { Workspace } from "./workspace.tsx";

export function AdventurePage(): VNode {
  const { params } = route.value;
  const { trials, seed } = params;
  const { id, draft, problem, options } = chosenAdventure(params.id, params.link, "hlidka-evening");
  const game = draft?.game ?? "hlidka";
  const view = viewOf(params.view, draft);
  const tableId = tableIdOf(id, params.link);
  // Pinned, so that another tab's save does not swap the adventure under the user's hands.
  useLayoutEffect(() => {
    if (id !== FROM_LINK && params.id !== id) setParams({ id });
  }, [id, params.id]);

  // Opening another starts the views afresh. The id will not do for that, since the first edit of an example changes it.
  const [openings, setOpenings] = useState(0);
  const show = (other: string, shown: View | undefined, varied = varyParamsOf(params)): void =>
    setParams({ id: other, view: shown, trials, seed, ...varied }, other === FROM_LINK);
  /** The view stays only if the user chose it. */
  const open = (other: string, shown = params.view ? view : undefined): void => {
    leave(adventureShelf, id);
    setOpenings(openings + 1);
    show(other, shown, varyParamsOf({}));
  };
  /** An example or a link is never changed: the first edit saves a copy. */
  const onChange = (changed: Draft): void => {
    const saved = adventureShelf.save(changed, id, { content: draft, rules: borrowedRules.value });
    carryMarks(tableId, saved);
    // Rewriting the address is slow, and most edits leave it as it is.
    if (saved !== params.id || view !== params.view || params.link !== undefined) show(saved, view);
  };
  const copy = (original: Draft): void => {
    const title = copyLabel(adventureName(original));
    show(adventureShelf.save({ ...original, title }, undefined, { rules: borrowedRules.value }), view);
  };

  const [imported, setImported] = useState<Imported>();
  const [isPasting, setPasting] = useState(false);
  const take = (files: () => Promise<UserFile[]>): Promise<void> =>
    reportingRead(async () => {
      const given = await files();
      if (given.length > 0) setImported(await (await import("./import.ts")).importFiles(game, given));
    });
  useDropAndPaste(take);

  const shelf = { shelf: adventureShelf, nameOf: adventureName };
  return (
    <div data-game={game} class="stack document-page">
      <div class="document-bar screen-only">
        <h1>{translate(PAGES.adventure)}</h1>
        <SelectField
          hideLabel
          label={say("Open", "Otevřené dobrodružství")}
          value={id}
          options={options}
          onChange={open}
        />
        <DocumentMenu
          onFiles={(chosen) => take(() => Promise.all(chosen.map(userFile)))}
          open={
            draft && {
              shelf: adventureShelf,
              id,
              fileName: draft.title,
              file: () => documentOf(draft),
              link: () => ({
                page: "adventure",
                params: { view, trials, seed, ...varyParamsOf(params), link: linkOf(draft) },
              }),
              onCopy: () => copy(draft),
            }
          }
        >
          <Button once onClick={() => open(adventureShelf.save(blankDraft(game)), "prepare")}>
            {say("New", "Nové dobrodružství")}
          </Button>
          <Button onClick={() => setPasting(true)}>{say("Paste from a spreadsheet", "Vložit z tabulky")}</Button>
        </DocumentMenu>
        <Segments
          label={say("View", "Zobrazení")}
          value={view}
          options={optionsOf(VIEWS)}
          onChange={(chosen) => setParams({ view: chosen })}
        />
        {view !== "table" && <UndoButtons of={adventureShelf.undoable(id)} />}
      </div>
      <ProblemNote problem={problem} />
      <KeptRules shelf={adventureShelf} id={id} />
      {draft ? (
        <Workspace key={openings} {...{ draft, view, tableId, onChange }} />
      ) : (
        !problem && <Absent {...shelf} id={id} />
      )}
      <Bin {...shelf} onOpen={open} />
      {isPasting && <PasteDialog take={take} onClose={() => setPasting(false)} />}
      {imported && (
        <ImportDialog
          imported={imported}
          open={draft}
          onChange={onChange}
          onNew={(created) => open(adventureShelf.save(created), imported.isWhole ? undefined : "prepare")}
          onClose={() => setImported(undefined)}
        />
      )}
    </div>
  );
}
