// The editor itself, which is loaded after the first answer.
import { insertNewlineKeepIndent, standardKeymap } from "@codemirror/commands";
import { Compartment, EditorState, Transaction } from "@codemirror/state";
import { EditorView, keymap, placeholder, type ViewUpdate } from "@codemirror/view";
import { asKeystroke } from "../state/history.ts";
import { say } from "../state/preferences.ts";
import { completion } from "./completion.ts";
import { colours, type Fault, faultMarks, showFault } from "./marks.ts";

export interface Editor {
  setText(value: string): void;
  setFault(fault: Fault | undefined): void;
  /** `attributes` go on the element that is typed into. */
  setWords(attributes: Readonly<Record<string, string>>, example: string): void;
  destroy(): void;
}

/** Undo is the page's, which outlives a reload, so the editor keeps no history and reports its keystrokes instead. */
function reportEdit({ view, startState, state, transactions }: ViewUpdate, onChange: (value: string) => void): void {
  const edit = transactions.findLast((it) => it.docChanged && !it.annotation(Transaction.remote));
  if (!edit) return;
  const kind = edit.isUserEvent("input.type") ? "input.type" : (edit.annotation(Transaction.userEvent) ?? "");
  asKeystroke(view.contentDOM, kind, !startState.selection.main.empty, () => onChange(state.doc.toString()));
}

/** The one change that turns a text into another, so that the cursor stays where it can. */
function changeBetween(before: string, after: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(before.length, after.length);
  let [from, tail] = [0, 0];
  while (from < shorter && before[from] === after[from]) from++;
  while (from + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

/** Makes an editor with the text, the selection and the focus of the plain field that it takes over from. */
export function editorFrom(field: HTMLTextAreaElement, parent: Element, onChange: (value: string) => void): Editor {
  const words = new Compartment();
  const hasFocus = document.activeElement === field;
  const view = new EditorView({
    parent,
    doc: field.value,
    selection: { anchor: field.selectionStart, head: field.selectionEnd },
    extensions: [
      colours,
      faultMarks,
      completion,
      keymap.of([{ key: "Enter", run: insertNewlineKeepIndent }, ...standardKeymap]),
      EditorView.lineWrapping,
      EditorView.updateListener.of((update) => reportEdit(update, onChange)),
      words.of([]),
    ],
  });
  if (hasFocus) view.focus();
  return {
    setText(value) {
      const [held, wanted] = [view.state.doc, view.state.toText(value)].map(String);
      if (held !== wanted)
        view.dispatch({ changes: changeBetween(held, wanted), annotations: Transaction.remote.of(true) });
    },
    setFault: (fault) => view.dispatch({ effects: showFault.of(fault) }),
    setWords(attributes, example) {
      const phrases = EditorState.phrases.of({ Completions: say("Suggestions", "Návrhy") });
      view.dispatch({
        effects: words.reconfigure([EditorView.contentAttributes.of(attributes), placeholder(example), phrases]),
      });
    },
    destroy: () => view.destroy(),
  };
}
