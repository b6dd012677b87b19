// What is drawn over a script: its colours, and its error.
import { type EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { spansOf } from "@kostka/workbench/script";

export const colours: Extension = EditorView.decorations.compute(["doc"], ({ doc }) =>
  Decoration.set(
    spansOf(doc.toString())
      .filter(({ kind }) => kind !== "name" && kind !== "sign" && kind !== "unread")
      .map(({ kind, from, to }) => Decoration.mark({ class: `code-${kind}` }).range(from, to)),
  ),
);

/** An error at an index into the editor's text. */
export interface Fault {
  readonly offset: number;
  readonly message: string;
}

export const showFault = StateEffect.define<Fault | undefined>();

/** Where something is missing at the end of a line, the part before it is underlined. */
function marksOf({ offset, message }: Fault, { doc }: EditorState): DecorationSet {
  const span = spansOf(doc.toString()).findLast(({ from }) => from <= offset);
  const line = doc.lineAt(Math.min(span?.from ?? offset, doc.length));
  // An attribute, so that the message is no part of the text that is edited, copied or read out.
  const told = Decoration.line({ attributes: { "data-problem": message } }).range(line.from);
  return Decoration.set(span ? [told, Decoration.mark({ class: "code-fault" }).range(span.from, span.to)] : told, true);
}

/** The marks move with the text until the next verdict comes. */
export const faultMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, state }) {
    const shown = effects.find((effect) => effect.is(showFault));
    if (!shown) return marks.map(changes);
    return shown.value ? marksOf(shown.value, state) : Decoration.none;
  },
  provide: (field) => EditorView.decorations.from(field),
});
