// What a page can offer to vary.
import { text } from "@kostka/base";
import { type Adventure, adventureVariables, requestVariables, suggestedValues, type Variable } from "@kostka/rules";
import { requestOf, settingOf } from "./options.ts";
import type { Language, Options, Request } from "./types.ts";

export interface Offered {
  /** As `vary` takes them. */
  readonly name: string;
  readonly values: string;
  /** Whatever else it may be called. */
  readonly aliases: readonly string[];
  /** The scene, fighter, ruleset or question that it belongs to. */
  readonly group: string;
  readonly label: string;
}

function offered<Subject>(variables: readonly Variable<Subject>[], language: Language): Offered[] {
  return variables
    .filter(({ isObscure }) => !isObscure)
    .map((variable) => ({
      name: variable.names[0],
      aliases: variable.names.slice(1),
      values: suggestedValues(variable, language),
      group: (variable.owner ?? variable.group ?? text("The question", "Zadání"))[language],
      label: variable.label[language],
    }));
}

/** The variables of a request that are worth listing, its own before the settings. */
export function offeredInRequest(request: Request, options: Options): Offered[] {
  const { rules, language } = settingOf(options);
  return offered(requestVariables({ subject: requestOf(request), rules }).variables, language);
}

/** The same for an adventure: foes and scenes first, since those are what a GM changes. */
export function offeredInAdventure(adventure: Adventure, options: Options): Offered[] {
  const { rules, language } = settingOf(options);
  const all = adventureVariables({ subject: adventure, rules });
  const rankOf = ({ owner, group }: Variable<Adventure>): number =>
    group ? 2 : Number(adventure.party.some(({ name }) => name === owner?.en));
  return offered(
    all.toSorted((a, b) => rankOf(a) - rankOf(b)),
    language,
  );
}
