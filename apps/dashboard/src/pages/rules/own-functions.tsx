import { attempt } from "@kostka/base";
import { replaceableRules, scopeOf } from "@kostka/workbench/house-rules";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { ScriptEditor } from "../../editor/script-editor.tsx";
import { say, translate } from "../../state/preferences.ts";
import { cleanRules, editRules, houseRules, ruleset } from "../../state/rules.ts";
import { scriptDraft, setScriptDraft } from "../../state/script-draft.ts";
import { Button } from "../../ui/fields.tsx";
import { Remarks } from "../../ui/tables.tsx";

/** Reading a script checks it and runs none of it. */
const withScript = (script: string): ReturnType<typeof cleanRules> => cleanRules({ ...houseRules.value, script });

function type(typed: string): void {
  const read = attempt(() => withScript(typed));
  if (!read.problem) editRules(read.value);
  const over = ruleset.value.script;
  setScriptDraft(typed === over ? undefined : { typed, over });
}

/** A script is put in force as soon as it is right. One that is not is kept as typed, through a reload too. */
export function OwnFunctions(): VNode {
  const { script } = ruleset.value;
  const typed = scriptDraft.value?.over === script ? scriptDraft.value.typed : script;
  const problem = useMemo(
    () => (typed === script ? undefined : attempt(() => withScript(typed)).problem),
    [typed, houseRules.value],
  );
  const unused = replaceableRules().filter(({ name }) => !typed.includes(`def ${name}`));
  const title = say("Functions of your own", "Vlastní funkce");
  return (
    <section class="card stack own-functions" aria-label={title}>
      <h2>{title}</h2>
      <p class="hint">
        {say(
          "Checks, damage, actions and the Dice page can call them. One that has a rule's name replaces that rule everywhere.",
          "Lze je volat v hodech, zraněních, akcích i na stránce Kostky. Funkce, která se jmenuje jako pravidlo, ho všude nahradí.",
        )}
      </p>
      <ScriptEditor
        label={say("Script", "Skript")}
        hideLabel
        placeholder={say("def blessing(level) = (level)k4", "def pozehnani(uroven) = (uroven)k4")}
        value={typed}
        onChange={type}
        problem={problem}
      />
      {!problem && <Remarks warnings={scopeOf(ruleset.value).script.warnings.map(translate)} />}
      {problem && (
        <>
          <p class="hint">
            {say("This text is not in force yet.", "Tento text zatím neplatí.")}
            {script !== "" && say(" Until it is right, this one is:", " Než ho opravíte, platí tento:")}
          </p>
          {script !== "" && <pre class="in-force">{script}</pre>}
          <div class="actions">
            <Button onClick={() => setScriptDraft(undefined)}>
              {say("Back to the text in force", "Zpět k platnému textu")}
            </Button>
          </div>
        </>
      )}
      {unused.length > 0 && (
        <div class="actions">
          <span class="hint">{say("Rewrite a rule", "Přepsat pravidlo")}:</span>
          {unused.map(({ name, label, definition }) => (
            <Button key={name} once onClick={() => type(`${`${typed.trimEnd()}\n${definition}`.trimStart()}\n`)}>
              {translate(label)}
            </Button>
          ))}
        </div>
      )}
    </section>
  );
}
