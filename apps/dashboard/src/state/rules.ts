import { text } from "@kostka/dice";
import { BOOKS, FORMAT_VERSION, type HouseRules, houseRulesOf, ruleChanges, rulesetOf } from "@kostka/rules";
import { computed, signal } from "@preact/signals";
import { notify } from "./notices.ts";
import { Shelf } from "./shelf.ts";

export const cleanRules = (given: unknown): HouseRules => houseRulesOf(rulesetOf(given));

const shelf = new Shelf("rules", cleanRules);
const ownRules = computed(() => shelf.items.value[0]?.content ?? {});

/** Rules that came with a link. They are in force in this tab, and replace nothing that is saved. */
export const borrowedRules = signal<HouseRules | undefined>(undefined);

export const houseRules = computed(() => borrowedRules.value ?? ownRules.value);
export const ruleset = computed(() => rulesetOf(houseRules.value));
export const changedRules = computed(() => ruleChanges(BOOKS, ruleset.value));

export const rulesDocument = (): object => ({ kostka: FORMAT_VERSION, ...houseRules.value });

export function borrowRules(rules: HouseRules): void {
  borrowedRules.value = ruleChanges(rulesetOf(ownRules.value), rulesetOf(rules)).length > 0 ? rules : undefined;
}

function saveRules(rules: HouseRules): void {
  shelf.save(rules, shelf.items.value[0]?.id);
}

export function editRules(rules: HouseRules): void {
  if (borrowedRules.value) borrowedRules.value = rules;
  else saveRules(rules);
}

/** Makes these the user's own rules, and offers the old ones back. */
export function replaceRules(rules: HouseRules): void {
  const before = ownRules.value;
  borrowedRules.value = undefined;
  saveRules(rules);
  if (Object.keys(before).length > 0)
    notify({
      words: text("Your house rules were replaced.", "Vaše domácí pravidla byla nahrazena."),
      undo: () => saveRules(before),
    });
}
