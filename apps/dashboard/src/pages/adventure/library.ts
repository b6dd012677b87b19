// The adventures at hand: the saved ones, the examples, and one that came in a link.
import { attempt, type Problem, text } from "@kostka/base";
import type { Game } from "@kostka/workbench/catalogue";
import { GAME_SYSTEMS, SHORT_GAME_NAMES } from "@kostka/workbench/catalogue";
import { packLink, unpackLink } from "@kostka/workbench/files/link";
import { say } from "../../state/preferences.ts";
import { Shelf } from "../../state/shelf.ts";
import { FROM_LINK, labelsOf, linkLabel, sampleLabel } from "../../state/shelf-labels.ts";
import type { Options } from "../../ui/fields.tsx";
import { BLANK_MEMBER, type Draft } from "./draft.ts";
import { EXAMPLES } from "./examples.ts";
import { draftOf } from "./from-document.ts";
import { readDraft } from "./from-storage.ts";
import { documentOf } from "./to-document.ts";

export const adventureShelf = new Shelf("adventure", text("an adventure", "dobrodružství"), readDraft);

export const adventureName = ({ title }: Draft): string => title || say("Untitled", "Bez názvu");
export const linkOf = (draft: Draft): string => packLink(documentOf(draft));

/** Unpacked once, though a page asks on every keystroke. */
let lastLink: { link: string; draft?: Draft; problem?: Problem } | undefined;

function inLink(link: string): { draft?: Draft; problem?: Problem } {
  if (lastLink?.link !== link) {
    const result = attempt(() => draftOf(unpackLink(link)));
    lastLink = result.problem ? { link, problem: result.problem } : { link, draft: result.value };
  }
  return lastLink;
}

export interface Chosen {
  readonly id: string;
  /** Missing if it is in the bin, or was never in this browser. Another adventure never stands in for it. */
  readonly draft?: Draft;
  /** Of a broken link. */
  readonly problem?: Problem;
  /** Everything that could be chosen, this one included. */
  readonly options: Options<string>;
}

/** The adventure with this id. With none, the link's, or else the latest, or else the `example`. */
export function chosenAdventure(wanted: string | undefined, link: string | undefined, example = "hlidka"): Chosen {
  const linked = link === undefined ? {} : inLink(link);
  const options: Options<string> = [
    ...(linked.draft ? [[FROM_LINK, linkLabel(adventureName(linked.draft))] as const] : []),
    ...labelsOf(adventureShelf.items.value, adventureName),
    ...Object.entries(EXAMPLES).map(
      ([id, { title, game }]) => [id, sampleLabel(`${title} (${SHORT_GAME_NAMES[game]})`)] as const,
    ),
  ];
  const id = wanted ?? (link === undefined ? (adventureShelf.items.value.at(0)?.id ?? example) : FROM_LINK);
  const draft =
    id === FROM_LINK
      ? linked.draft
      : (adventureShelf.find(id)?.content ?? (Object.hasOwn(EXAMPLES, id) ? EXAMPLES[id] : undefined));
  return { id, draft, problem: linked.problem, options: draft ? options : [[id, "–"], ...options] };
}

const firstColumns = (game: Game): readonly string[] => GAME_SYSTEMS[game].printing.partyColumns;

export function blankDraft(game: Game): Draft {
  return {
    game,
    title: "",
    columns: firstColumns(game),
    party: [BLANK_MEMBER],
    obstacles: [],
  };
}

/** While no number is filled in, the one game's attributes give way to the other's. Added columns stay. */
export function inGame(draft: Draft, game: Game): Draft {
  if (draft.party.some(({ cells }) => cells.join("") !== "")) return { ...draft, game };
  const added = draft.columns.filter((name) => ![...firstColumns(draft.game), ...firstColumns(game)].includes(name));
  return { ...draft, game, columns: [...firstColumns(game), ...added] };
}
