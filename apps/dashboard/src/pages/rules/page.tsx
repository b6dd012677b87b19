import { type Table, text } from "@kostka/base";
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
import advantageThree from "../../../../../examples/rules/advantage-3.yaml";
import advantageTwice from "../../../../../examples/rules/advantage-twice.yaml";
import plainDrdplus from "../../../../../examples/rules/drdplus-plain-2k6.yaml";
import bellHlidka from "../../../../../examples/rules/hlidka-2k6.yaml";
import { openForm, undoableForm } from "../../state/forms.ts";
import { reporting } from "../../state/notices.ts";
import { language, say, translate } from "../../state/preferences.ts";
import { PAGES, route, setParams } from "../../state/route.ts";
import { changedRules, cleanRules, editRules, rulesDocument, ruleset, undoableRules } from "../../state/rules.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Button, FileButton } from "../../ui/fields.tsx";
import { CopyLink, PageHeading, Tabs } from "../../ui/page-parts.tsx";
import { DataTable } from "../../ui/tables.tsx";
import { downloadYaml, files, userFile } from "../../ui/transfer.ts";
import { LiveDiff, sharedDiff } from "./live-diff.tsx";
import { ScriptEditor } from "./script-editor.tsx";
import { SettingsEditor } from "./settings-editor.tsx";
import { Solver, sharedSolver } from "./solver.tsx";

const TABS = { editor: text("House rules", "Domácí pravidla"), solver: text("Difficulty solver", "Ladění obtížnosti") };

const EXAMPLES = [
  [text("Advantage ±3", "Výhoda ±3"), advantageThree],
  [text("Advantage rolls twice", "Výhoda jako druhý hod"), advantageTwice],
  [text("2k6 in Hlídka", "2k6 v Hlídce"), bellHlidka],
  [text("Plain 2k6 in DrD+", "Obyčejné 2k6 v DrD+"), plainDrdplus],
] as const;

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

function RulesEditor(): VNode {
  const changes = changedRules.value;
  const [opened, setOpened] = useState<HouseRules>();
  const load = ([file]: File[]): Promise<void> =>
    reporting(async () => file && setOpened((await files()).loadRules(await userFile(file))));
  const title = say("What differs from the books", "Co se liší od příruček");
  return (
    <div class="split">
      <SettingsEditor />
      <div class="stack">
        <section class="card stack" aria-label={title}>
          <div class="actions">
            <span class="hint">{say("Try", "Zkuste")}:</span>
            {EXAMPLES.map(([name, rules]) => (
              <Button key={name.en} onClick={() => editRules(cleanRules(rules))}>
                {translate(name)}
              </Button>
            ))}
          </div>
          {changes.length > 0 && <DataTable table={changesTable(changes, say("Now", "Nyní"))} />}
          <div class="actions">
            <FileButton onFiles={load}>{say("Open a file", "Otevřít soubor")}</FileButton>
            <Button disabled={changes.length === 0} onClick={() => downloadYaml(translate(TABS.editor), rulesDocument)}>
              {say("Download", "Stáhnout")}
            </Button>
            <Button disabled={changes.length === 0} onClick={() => editRules({})}>
              {say("Back to the books", "Zpět k příručkám")}
            </Button>
          </div>
        </section>
        <ScriptEditor />
        <LiveDiff />
      </div>
      {opened && <OpenedRules rules={opened} onClose={() => setOpened(undefined)} />}
    </div>
  );
}

export function RulesPage(): VNode {
  const tab = route.value.params.tab === "solver" ? "solver" : "editor";
  return (
    <>
      <PageHeading
        title={translate(PAGES.rules)}
        lead={say(
          "Change any rule and see what it does. Your rules apply on every page.",
          "Změňte libovolné pravidlo a sledujte, co to udělá. Vaše pravidla platí na všech stránkách.",
        )}
        undoable={tab === "editor" ? undoableRules() : undoableForm()}
      >
        <CopyLink
          target={() => ({ page: "rules", params: (tab === "editor" ? sharedDiff : sharedSolver)(route.value.params) })}
        />
      </PageHeading>
      <div class="stack">
        <Tabs
          tabs={TABS}
          value={tab}
          onChange={(it) => (it === "solver" ? openForm : setParams)({ ...route.value.params, tab: it })}
        />
        {tab === "editor" ? <RulesEditor /> : <Solver />}
      </div>
    </>
  );
}
