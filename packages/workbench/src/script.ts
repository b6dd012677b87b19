// What an editor of scripts needs: the parts of a text, and the names that may complete one.
export { spansOf } from "@kostka/dice";
export { type Suggestion, suggestionsAt } from "@kostka/rules";
