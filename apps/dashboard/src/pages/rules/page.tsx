import { text } from "@kostka/base";
import type { VNode } from "preact";
import { openForm, undoableForm } from "../../state/forms.ts";
import { say, translate } from "../../state/preferences.ts";
import { PAGES, route, setParams } from "../../state/route.ts";
import { undoableRules } from "../../state/rules.ts";
import { AnswerFirst } from "../../ui/answer-first.tsx";
import { optionsOf, Segments } from "../../ui/fields.tsx";
import { CopyLink, PageHeading } from "../../ui/page-parts.tsx";
import { sharedDiff, useLiveDiff } from "./live-diff.tsx";
import { OwnFunctions } from "./own-functions.tsx";
import { RulesInForce } from "./rules-file.tsx";
import { SettingsEditor } from "./settings-editor.tsx";
import { Solver, sharedSolver } from "./solver.tsx";
import "../../styles/rules.css";

const TABS = { editor: text("House rules", "Domácí pravidla"), solver: text("Difficulty solver", "Ladění obtížnosti") };

function RulesEditor(): VNode {
  const { gist, progress, card } = useLiveDiff();
  const form = (
    <>
      <SettingsEditor />
      <OwnFunctions />
      <RulesInForce />
    </>
  );
  return (
    <AnswerFirst isFormWide gist={gist} of={progress} form={form}>
      {card}
    </AnswerFirst>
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
      <div class="stack rules-page">
        <div class="actions">
          <Segments
            label={say("Tool", "Nástroj")}
            options={optionsOf(TABS)}
            value={tab}
            onChange={(it) => (it === "solver" ? openForm : setParams)({ ...route.value.params, tab: it })}
          />
        </div>
        {tab === "editor" ? <RulesEditor /> : <Solver />}
      </div>
    </>
  );
}
