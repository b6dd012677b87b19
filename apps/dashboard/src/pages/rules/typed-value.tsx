import type { Problem } from "@kostka/base";
import type { Setting } from "@kostka/workbench/house-rules";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { houseRules } from "../../state/rules.ts";
import { NumberField, TextField } from "../../ui/fields.tsx";

interface TypedProps {
  readonly label: string;
  readonly value: string;
  readonly onCommit: (typed: string) => Problem | undefined;
  readonly stepsWithin?: Setting["bounds"];
}

/** Keeps what is typed, right or wrong, for as long as the rule in force is the one that it was typed over. */
export function TypedValue({ label, value, onCommit, stepsWithin }: TypedProps): VNode {
  const [draft, setDraft] = useState<{ typed: string; before: string; problem?: Problem; under: unknown }>();
  const shown = draft?.under === houseRules.value ? draft : undefined;
  const onChange = (typed: string): void => {
    const [problem, before] = [onCommit(typed), shown?.before ?? value];
    // The "2" on the way to a wrong "2.5" was never meant as a rule.
    if (problem && before !== value) onCommit(before);
    setDraft({ typed, before, problem, under: houseRules.value });
  };
  const onFocus = (): void => setDraft(shown && { ...shown, before: value });
  const field = { label, value: shown?.typed ?? value, problem: shown?.problem, onChange, onFocus };
  return stepsWithin ? <NumberField {...field} bounds={stepsWithin} /> : <TextField {...field} isCode />;
}
