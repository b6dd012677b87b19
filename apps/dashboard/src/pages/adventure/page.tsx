import type { UserFile } from "@kostka/workbench/files/user-file";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { reporting } from "../../state/notices.ts";
import { say, translate } from "../../state/preferences.ts";
import { PAGES, route, setParams } from "../../state/route.ts";
import { borrowedRules } from "../../state/rules.ts";
import { Button, FileButton, GameSwitch, ProblemNote, SelectField, TextField } from "../../ui/fields.tsx";
import { CopyLink, PageHeading } from "../../ui/page-parts.tsx";
import { Absent, Bin, KeptRules, leave } from "../../ui/shelf-parts.tsx";
import { downloadYaml, rulesComment, userFile } from "../../ui/transfer.ts";
import { documentOf } from "./document.ts";
import type { Draft } from "./draft.ts";
import { asFiles, isCells, useDropAndPaste } from "./drop-and-paste.ts";
import type { Imported } from "./import.ts";
import { ImportDialog } from "./import-dialog.tsx";
import { adventureName, adventureShelf, blankDraft, chosenAdventure, FROM_LINK, inGame, linkOf } from "./library.ts";
import { Workspace } from "./workspace.tsx";

function PasteBox({ take }: { take: (files: () => Promise<UserFile[]>) => void }): VNode {
  return (
    <>
      <textarea
        class="paste-here scratch"
        rows={1}
        aria-label={say("Paste cells here", "Sem vložte buňky")}
        placeholder={say("Paste cells from a spreadsheet here", "Sem vložte buňky z tabulky")}
        onInput={({ currentTarget: field, data }) => {
          // Some phone keyboards paste by typing, all at once and with no paste event.
          if (!isCells(field.value) || data?.length === 1) return;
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
    </>
  );
}

export function AdventurePage(): VNode {
  const { params } = route.value;
  const { id, draft, problem, options } = chosenAdventure(params.id, params.link);
  const game = draft?.game ?? "hlidka";
  // Pinned, so that another tab's save does not swap the adventure under the user's hands.
  useLayoutEffect(() => {
    if (id !== FROM_LINK && params.id !== id) setParams({ id });
  }, [id, params.id]);

  const show = (other: string): void => setParams({ id: other }, other === FROM_LINK);
  const open = (other: string): void => {
    leave(adventureShelf, id);
    show(other);
  };
  /** An example or a link is never changed: the first edit saves a copy. */
  const onChange = (changed: Draft): void =>
    show(adventureShelf.save(changed, id, { content: draft, rules: borrowedRules.value }));
  const create = (created: Draft): void => open(adventureShelf.save(created));
  const copy = (original: Draft): void => {
    const title = `${adventureName(original)} (${say("copy", "kopie")})`;
    show(adventureShelf.save({ ...original, title }, undefined, { rules: borrowedRules.value }));
  };

  const [imported, setImported] = useState<Imported>();
  const take = (files: () => Promise<UserFile[]>): Promise<void> =>
    reporting(async () => {
      const given = await files();
      if (given.length > 0) setImported(await (await import("./import.ts")).importFiles(game, given));
    });
  useDropAndPaste(take);

  const shelf = { shelf: adventureShelf, nameOf: adventureName };
  return (
    <div data-game={game}>
      <PageHeading
        title={translate(PAGES.adventure)}
        lead={say(
          "The whole party against the whole adventure, on one sheet.",
          "Celá družina proti celému dobrodružství na jednom listu.",
        )}
        undoable={adventureShelf.undoable(id)}
      >
        {draft && <CopyLink target={() => ({ page: "adventure", params: { link: linkOf(draft) } })} />}
      </PageHeading>
      <div class="stack">
        <section class="card stack screen-only" aria-label={say("Your adventures", "Vaše dobrodružství")}>
          <ProblemNote problem={problem} />
          <div class="form inline">
            <SelectField label={say("Open", "Otevřené")} value={id} options={options} onChange={open} />
            <div class="actions">
              <Button once onClick={() => create(blankDraft(game))}>
                {say("New", "Nové")}
              </Button>
              <Button once disabled={!draft} onClick={() => draft && copy(draft)}>
                {say("Save a copy", "Uložit kopii")}
              </Button>
              <FileButton onFiles={(chosen) => take(() => Promise.all(chosen.map(userFile)))}>
                {say("Open a file", "Otevřít soubor")}
              </FileButton>
              <Button
                disabled={!draft}
                onClick={() => draft && downloadYaml(draft.title, () => documentOf(draft), rulesComment())}
              >
                {say("Download", "Stáhnout")}
              </Button>
              <Button disabled={!adventureShelf.find(id)} onClick={() => adventureShelf.moveToBin(id)}>
                {say("Delete", "Smazat")}
              </Button>
            </div>
          </div>
          <KeptRules shelf={adventureShelf} id={id} />
          {draft && (
            <div class="form inline">
              <TextField
                label={say("Title", "Název")}
                value={draft.title}
                onChange={(title) => onChange({ ...draft, title })}
              />
              <GameSwitch value={game} onChange={(chosen) => onChange(inGame(draft, chosen))} />
            </div>
          )}
          {draft && <PasteBox take={take} />}
          <Bin {...shelf} onOpen={open} />
        </section>
        {draft ? <Workspace draft={draft} onChange={onChange} /> : !problem && <Absent {...shelf} id={id} />}
      </div>
      {imported && (
        <ImportDialog
          imported={imported}
          open={draft}
          onChange={onChange}
          onNew={create}
          onClose={() => setImported(undefined)}
        />
      )}
    </div>
  );
}
