import { attempt } from "@kostka/base";
import { breachesOf, character as sheetOf } from "@kostka/workbench";
import { ABBREVIATIONS, type Character, PROPERTY_IDS } from "@kostka/workbench/character-choices";
import { characterGroups } from "@kostka/workbench/present";
import type { VNode } from "preact";
import { language, say } from "../../state/preferences.ts";
import { houseRules } from "../../state/rules.ts";
import { Results } from "../../ui/results.tsx";
import { Facts, Remarks } from "../../ui/tables.tsx";
import { Builder } from "./builder.tsx";

/** The builder beside the character's numbers. An illegal character has none. */
export function Workshop({
  character,
  onChange,
}: {
  character: Character;
  onChange: (changed: Character) => void;
}): VNode {
  const built = attempt(() => sheetOf(character, { rules: houseRules.value, language: language.value }));
  const sheet = built.problem ? undefined : built.value;
  const problem = built.problem ?? breachesOf(character, houseRules.value).at(0);
  const gist = sheet && PROPERTY_IDS.map((it) => `${ABBREVIATIONS[it]}\u00a0${sheet.properties[it]}`).join(" ");
  return (
    <div class="split">
      <Builder gist={gist} character={character} problem={problem} onChange={onChange} />
      <div class="sticky">
        <Results of={{ value: sheet, problem: built.problem, isPending: false }}>
          {sheet && (
            <section class="card stack" aria-label={say("The character's numbers", "Čísla postavy")}>
              <h2>{[sheet.name, say(`level ${sheet.level}`, `${sheet.level}. úroveň`)].filter(Boolean).join(", ")}</h2>
              <div class="groups">
                {characterGroups(sheet, language.value).map(({ title, lines }) => (
                  <div key={title}>
                    <h3>{title}</h3>
                    <Facts lines={lines} />
                  </div>
                ))}
              </div>
              <Remarks {...sheet} />
            </section>
          )}
        </Results>
      </div>
    </div>
  );
}
