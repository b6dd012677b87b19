// House rules as a file: opening one, and saving those in force.
import type { Table } from "@kostka/base";
import type { HouseRules } from "@kostka/workbench";
import {
  amended,
  BOOKS,
  changeInWords,
  houseRulesOf,
  type RuleChange,
  ruleChanges,
  rulesetOf,
} from "@kostka/workbench/house-rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { reporting, reportingRead } from "../../state/notices.ts";
import { language, say } from "../../state/preferences.ts";
import { changedRules, editRules, rulesDocument, ruleset } from "../../state/rules.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Button, FileButton } from "../../ui/fields.tsx";
import { DataTable } from "../../ui/tables.tsx";
import { downloadYaml, files, userFile } from "../../ui/transfer.ts";

function changesTable(changes: readonly RuleChange[], heading: string): Table {
  return {
    title: say("What differs from the books", "Co se liší od příruček"),
    columns: [say("Setting", "Nastavení"), say("Books", "Příručky"), heading],
    rows: changes
      .map((it) => changeInWords(it, language.value))
      .map(({ setting, before, after }) => [setting, before, after]),
  };
}

function OpenedRules({ rules, onClose }: { rules: HouseRules; onClose: () => void }): VNode {
  const changes = ruleChanges(BOOKS, rulesetOf(rules));
  const add = {
    label: say("Add to the rules in force", "Přidat k platným pravidlům"),
    // Two rulesets that are each right may clash, as by giving one name to two items.
    run: () => reporting(() => editRules(houseRulesOf(amended(ruleset.value, rules)))),
  };
  const use = { label: say("Use only these", "Použít jen tato"), run: () => editRules(rules) };
  return (
    <Dialog
      isWide
      title={say("This is what was read", "Tohle se načetlo")}
      choices={changedRules.value.length > 0 ? [add, use] : [use]}
      onClose={onClose}
    >
      {changes.length > 0 ? (
        <div class="preview">
          <DataTable table={changesTable(changes, say("In the file", "V souboru"))} />
        </div>
      ) : (
        <p>{say("The file holds the books' rules.", "V souboru jsou pravidla podle příruček.")}</p>
      )}
    </Dialog>
  );
}

/** The changes of both games in one list, with the ways to open, save and drop them. */
export function RulesInForce(): VNode {
  const changes = changedRules.value;
  const [opened, setOpened] = useState<HouseRules>();
  const load = ([file]: File[]): Promise<void> =>
    reportingRead(async () => file && setOpened((await files()).loadRules(await userFile(file))));
  const title = say("House rules", "Domácí pravidla");
  return (
    <section class="card stack" aria-label={title}>
      <h2>{say("Your rules", "Vaše pravidla")}</h2>
      {changes.length > 0 && <DataTable table={changesTable(changes, say("Now", "Nyní"))} />}
      <div class="actions">
        <FileButton onFiles={load}>{say("Open a file", "Otevřít soubor")}</FileButton>
        <Button disabled={changes.length === 0} onClick={() => downloadYaml(title, rulesDocument)}>
          {say("Download", "Stáhnout")}
        </Button>
        <Button disabled={changes.length === 0} onClick={() => editRules({})}>
          {say("Back to the books", "Zpět k příručkám")}
        </Button>
      </div>
      {opened && <OpenedRules rules={opened} onClose={() => setOpened(undefined)} />}
    </section>
  );
}
