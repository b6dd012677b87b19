// How a character joins an adventure's party.
import { foldName } from "@kostka/base";
import type { Game } from "@kostka/workbench/catalogue";
import { labelsOf, sampleLabel } from "../../state/shelf-labels.ts";
import { BLANK_MEMBER, type Draft, fighterName, withMembers } from "../adventure/draft.ts";
import { EXAMPLES } from "../adventure/examples.ts";
import { adventureName, adventureShelf } from "../adventure/library.ts";
import { joined } from "../adventure/references.ts";
import { isBuilt, type Someone } from "./collections.ts";

export interface AtHand {
  readonly id: string;
  readonly label: string;
  readonly draft: Draft;
  /** Saved in this browser, so that a change goes into it and not into a copy. */
  readonly isOwn: boolean;
}

/** One's own adventures of this game, the latest first, and then the examples. */
export function adventuresOf(game: Game): AtHand[] {
  const own = adventureShelf.items.value.filter(({ content }) => content.game === game);
  return [
    ...labelsOf(own, adventureName).map(([id, label], index) => ({
      id,
      label,
      draft: own[index].content,
      isOwn: true,
    })),
    ...Object.entries(EXAMPLES)
      .filter(([, draft]) => draft.game === game)
      .map(([id, draft]) => ({ id, label: sampleLabel(draft.title), draft, isOwn: false })),
  ];
}

function asParty(someone: Someone): Pick<Draft, "columns" | "party"> {
  if (isBuilt(someone)) return { columns: [], party: [{ ...BLANK_MEMBER, name: someone.name, character: someone }] };
  const { name, hitPoints, character, actions, note } = someone;
  const values = someone.values.filter(([, cell]) => cell.trim() !== "");
  return {
    columns: values.map(([key]) => key),
    party: [{ name, hitPoints, character, actions, note, cells: values.map(([, cell]) => cell) }],
  };
}

/** The row of the member who has this name. A party cannot have two. */
export function namesakeIn({ party }: Draft, { name }: Someone): number | undefined {
  const row = party.findIndex((member, index) => foldName(fighterName(member, index)) === foldName(name));
  return row < 0 ? undefined : row;
}

export function withNewMember(draft: Draft, someone: Someone): Draft {
  return joined(draft, { ...draft, ...asParty(someone), obstacles: [], expect: [] });
}

/** The row stays, and with it the scenes and intents that name it. What the party added to a built character stays too. */
export function withMemberRenewed(draft: Draft, row: number, someone: Someone): Draft {
  const { party } = draft;
  if (isBuilt(someone) && party[row].character)
    return { ...draft, party: party.with(row, { ...party[row], character: someone }) };
  const longer = withMembers(draft, asParty(someone));
  return { ...longer, party: party.with(row, longer.party[party.length]) };
}
