import { type Chance, formatChanceBriefly, formatSigned } from "@kostka/base";
import type { Foe } from "@kostka/workbench/adventure";
import type { Game } from "@kostka/workbench/catalogue";
import type { FighterSheet } from "@kostka/workbench/fighter";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Computed, useJob } from "../../engine/client.ts";
import { language, say } from "../../state/preferences.ts";
import { SelectField } from "../../ui/fields.tsx";
import { Scroller } from "../../ui/tables.tsx";

export interface SheetWithSkill {
  readonly sheet: Computed<FighterSheet>;
  /** The skill that the checks add, or none. */
  readonly skill: string;
  readonly setSkill: (skill: string) => void;
}

/** With no fighter it waits. */
export function useFighterSheet(game: Game, fighter: Foe | undefined, isFoe: boolean): SheetWithSkill {
  const [skill, setSkill] = useState("");
  return { sheet: useJob("fighterSheet", fighter && [{ game, fighter, isFoe, skill }]), skill, setSkill };
}

export function ChanceCell({ chance, isBad }: { chance: Chance; isBad?: boolean }): VNode {
  return (
    <td class={isBad ? "bad" : undefined} style={{ "--share": chance.probability }}>
      {formatChanceBriefly(chance, language.value)}
    </td>
  );
}

export function CheckChances({ sheet: { value, isPending }, skill, setSkill }: SheetWithSkill): VNode | null {
  if (!value?.checks.length) return null;
  const { checks, difficulties, skills } = value;
  const title = say("Chance of success by difficulty", "Šance na úspěch podle obtížnosti");
  const signed = (bonus: number): string => formatSigned(bonus, language.value);
  return (
    <section class="card stack" aria-busy={isPending}>
      <h2>{title}</h2>
      {skills.length > 0 && (
        <SelectField<string>
          isScratch
          label={say("Add a skill to the roll", "Přičíst k hodu dovednost")}
          value={skills.some(([name]) => name === skill) ? skill : ""}
          options={[
            ["", say("none", "žádnou")],
            ...skills.map(([name, rank]) => [name, `${name} ${signed(rank)}`] as const),
          ]}
          onChange={setSkill}
        />
      )}
      <Scroller label={title}>
        <table class="chance-grid">
          <thead>
            <tr>
              <th scope="col">{say("Difficulty", "Obtížnost")}</th>
              {difficulties.map((it) => (
                <th key={it} scope="col">
                  {it}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {checks.map(({ attribute, bonus, chances }) => (
              <tr key={attribute}>
                <th scope="row">
                  {attribute} {signed(bonus)}
                </th>
                {chances.map((chance, index) => (
                  <ChanceCell key={index} chance={chance} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </section>
  );
}
