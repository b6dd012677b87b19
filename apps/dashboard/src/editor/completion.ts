import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  snippet,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { type Suggestion, suggestionsAt } from "@kostka/workbench/script";
import { language, translate } from "../state/preferences.ts";
import { ruleset } from "../state/rules.ts";

/** One letter is more often a whole name, or the start of dice. */
const LEAST_TYPED = 2;

function optionOf({ name, kind, usage, summary }: Suggestion, hasBracket: boolean): Completion {
  const bracketed = usage.endsWith("()") ? usage : snippet(`${name}(#{})`);
  const apply = kind === "keyword" ? `${name} ` : kind === "function" && !hasBracket ? bracketed : name;
  return { label: name, displayLabel: usage, detail: translate(summary), type: kind, apply };
}

function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const { from, suggestions } = suggestionsAt(state.doc.toString(), pos, ruleset.peek(), language.peek());
  if (!explicit && pos - from < LEAST_TYPED) return null;
  const typed = state.sliceDoc(from, pos);
  const hasBracket = state.sliceDoc(pos, pos + 1) === "(";
  const options = suggestions
    .filter(({ name, kind }) => name !== typed || kind === "function")
    .map((it) => optionOf(it, hasBracket));
  return { from, options, filter: false };
}

export const completion: Extension = [
  autocompletion({
    override: [complete],
    // Enter and Tab keep their meaning until an arrow key has picked a name.
    selectOnOpen: false,
    activateOnCompletion: ({ label }) => label.endsWith("."),
    // The arrow keys page through more, so the list needs no scrolling of its own.
    maxRenderedOptions: 5,
    icons: false,
    optionClass: ({ type }) => `offers-${type}`,
  }),
  keymap.of([{ key: "Tab", run: acceptCompletion }]),
];
