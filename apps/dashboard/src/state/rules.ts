import { FORMAT_VERSION, text } from "@kostka/base";
import type { HouseRules } from "@kostka/workbench";
import { BOOKS, ruleChanges, rulesetOf } from "@kostka/workbench/house-rules";
import { computed, signal } from "@preact/signals";
import { record, type Undoable } from "./history.ts";
import { cleanRules, Shelf } from "./shelf.ts";

export { cleanRules };

const rulesShelf = new Shelf("rules", text("house rules", "domácí pravidla"), cleanRules);
export const ownRules = computed(() => rulesShelf.items.value[0]?.content ?? {});

/** Rules that came with a link. They are in force in this tab, and replace nothing that is saved. */
export const borrowedRules = signal<HouseRules | undefined>(undefined);

export const houseRules = computed(() => borrowedRules.value ?? ownRules.value);
export const ruleset = computed(() => rulesetOf(houseRules.value));
export const changedRules = computed(() => ruleChanges(BOOKS, ruleset.value));

export const rulesDocument = (): object => ({ kostka: FORMAT_VERSION, ...houseRules.value });

export function borrowRules(rules: HouseRules): void {
  borrowedRules.value = ruleChanges(rulesetOf(ownRules.value), rulesetOf(rules)).length > 0 ? rules : undefined;
}

const BORROWED = "rules-of-a-link";

/** Makes these the user's own rules. The old ones stay in their history. */
export function keepRules(rules: HouseRules): void {
  borrowedRules.value = undefined;
  rulesShelf.save(rules, rulesShelf.items.value[0]?.id, { content: {} });
}

/** Changes the rules in force. While those are a link's, one's own stay as they are. */
export function editRules(rules: HouseRules): void {
  if (!borrowedRules.value) {
    keepRules(rules);
    return;
  }
  record(BORROWED, JSON.stringify(borrowedRules.value));
  borrowedRules.value = rules;
}

export function undoableRules(): Undoable | undefined {
  if (!borrowedRules.value) return rulesShelf.undoable(rulesShelf.items.value[0]?.id);
  const restore = (state: string): void => {
    borrowedRules.value = cleanRules(JSON.parse(state));
  };
  return { key: BORROWED, state: JSON.stringify(borrowedRules.value), restore };
}
