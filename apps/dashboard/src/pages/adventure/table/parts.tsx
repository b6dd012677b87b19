// The small pieces that the table's cards share.
import { type Chance, formatChanceBriefly, text } from "@kostka/base";
import type { ComponentChildren, VNode } from "preact";
import { language, say } from "../../../state/preferences.ts";
import type { Table } from "./use-table.ts";

export const STATUSES = {
  down: text("unconscious", "v bezvědomí"),
  dead: text("dead", "po smrti"),
  out: text("out of play", "mimo hru"),
};

export const percent = (chance: Chance): string => formatChanceBriefly(chance, language.value);

/** A large number over the few words that say what it is. */
export function Figure({ value, label, isStale }: { value?: string; label: string; isStale?: boolean }): VNode {
  return (
    <p class="table-figure" data-stale={isStale}>
      <strong>{value ?? "…"}</strong> <small>{label}</small>
    </p>
  );
}

interface ToggleProps {
  /** Missing for a button that only adds, and so is never on. */
  readonly isOn?: boolean;
  /** Its words state a fact, so a box shows whether that holds. */
  readonly hasBox?: boolean;
  readonly label?: string;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

export function Toggle({ isOn, hasBox, label, onClick, children }: ToggleProps): VNode {
  return (
    <button
      type="button"
      class={hasBox ? "tick" : undefined}
      aria-pressed={isOn}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

/** Each game's words for making a roll easier and harder. */
export function edgeWords({ now }: Table): readonly (readonly [direction: 1 | -1, word: string, short: string])[] {
  return now.hasAdvantage
    ? [
        [1, say("Advantage", "Výhoda"), say("Adv.", "Výh.")],
        [-1, say("Disadvantage", "Nevýhoda"), say("Dis.", "Nev.")],
      ]
    : [
        [1, say("Bonus +1", "Bonus +1"), say("Bonus", "Bonus")],
        [-1, say("Malus −1", "Postih −1"), say("Malus", "Postih")],
      ];
}

/** The chances of a death and of finishing. The first is missing where nobody has the numbers for it. */
export function outlookOf({ now, replay }: Table): { label: string; short: string; value: string }[] {
  if (!replay) return [];
  const { chances, party } = replay;
  const [label, short] = now.party.some(({ status }) => status === "dead")
    ? [say("Another dies", "Zemře další"), say("next death", "další smrt")]
    : [say("Someone dies", "Někdo zemře"), say("a death", "smrt")];
  return [
    ...(party.some(({ canDie }) => canDie) ? [{ label, short, value: percent(chances.death) }] : []),
    { label: say("They finish", "Dojdou do konce"), short: say("finish", "dojdou"), value: percent(chances.finished) },
  ];
}
