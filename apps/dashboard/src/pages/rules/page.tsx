import { text } from "@kostka/dice";
import type { VNode } from "preact";
import advantageThree from "../../../../../examples/rules/advantage-3.yaml";
import plainDrdplus from "../../../../../examples/rules/drdplus-plain-2k6.yaml";
import bellHlidka from "../../../../../examples/rules/hlidka-2k6.yaml";
import { reporting } from "../../state/notices.ts";
import { say, translate } from "../../state/preferences.ts";
import { PAGES, route, setParams } from "../../state/route.ts";
import { changedRules, cleanRules, replaceRules, rulesDocument } from "../../state/rules.ts";
import { Button, FileButton } from "../../ui/fields.tsx";
import { CopyLink, PageHeading, Tabs } from "../../ui/page-parts.tsx";
import { DataTable } from "../../ui/tables.tsx";
import { downloadYaml, files, userFile } from "../../ui/transfer.ts";
import { LiveDiff } from "./live-diff.tsx";
import { SettingsEditor } from "./settings-editor.tsx";
import { Solver } from "./solver.tsx";

const TABS = { editor: text("House rules", "Domácí pravidla"), solver: text("Difficulty solver", "Ladění obtížnosti") };

const EXAMPLES = [
  [text("Advantage ±3", "Výhoda ±3"), advantageThree],
  [text("2k6 in Hlídka", "2k6 v Hlídce"), bellHlidka],
  [text("Plain 2k6 in DrD+", "Obyčejné 2k6 v DrD+"), plainDrdplus],
] as const;

function HouseRules(): VNode {
  const changes = changedRules.value;
  const load = ([file]: File[]): Promise<void> =>
    reporting(async () => file && replaceRules((await files()).loadRules(await userFile(file))));
  const title = say("What differs from the books", "Co se liší od příruček");
  const columns = [say("Setting", "Nastavení"), say("Books", "Příručky"), say("Now", "Nyní")];
  return (
    <div class="split">
      <SettingsEditor />
      <div class="stack">
        <section class="card stack" aria-label={title}>
          <div class="actions">
            <span class="hint">{say("Try", "Zkuste")}:</span>
            {EXAMPLES.map(([name, rules]) => (
              <Button key={name.en} onClick={() => replaceRules(cleanRules(rules))}>
                {translate(name)}
              </Button>
            ))}
          </div>
          {changes.length > 0 && (
            <DataTable
              table={{ title, columns, rows: changes.map(({ setting, before, after }) => [setting, before, after]) }}
            />
          )}
          <div class="actions">
            <FileButton onFiles={load}>{say("Open a file", "Otevřít soubor")}</FileButton>
            <Button disabled={changes.length === 0} onClick={() => downloadYaml(translate(TABS.editor), rulesDocument)}>
              {say("Download", "Stáhnout")}
            </Button>
            <Button disabled={changes.length === 0} onClick={() => replaceRules({})}>
              {say("Back to the books", "Zpět k příručkám")}
            </Button>
          </div>
        </section>
        <LiveDiff />
      </div>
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
      >
        <CopyLink />
      </PageHeading>
      <div class="stack">
        <Tabs tabs={TABS} value={tab} onChange={(it) => setParams({ tab: it })} />
        {tab === "editor" ? <HouseRules /> : <Solver />}
      </div>
    </>
  );
}
