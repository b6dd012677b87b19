// The adventures at hand: the saved ones, the examples, and one that came in a link.
import { unwrap } from "@kostka/dice";
import { adventureDocument, readAdventure } from "@kostka/files/adventure";
import { packLink, unpackLink } from "@kostka/files/link";
import { type Game, mapRecord } from "@kostka/rules";
import drdplusExample from "../../../../../examples/drdplus.yaml";
import hlidkaExample from "../../../../../examples/hlidka.yaml";
import { say } from "../../state/preferences.ts";
import { Shelf } from "../../state/shelf.ts";
import type { Options } from "../../ui/fields.tsx";
import { BLANK_OBSTACLE, type Draft, draftOf, readDraft, readingOf } from "./draft.ts";

export const adventureShelf = new Shelf("adventure", readDraft);

const EXAMPLES: Readonly<Record<string, Draft>> = mapRecord(
  { hlidka: hlidkaExample, drdplus: drdplusExample },
  (file) => draftOf(readAdventure(file)),
);

export function adventureOptions(): Options<string> {
  return [
    ...adventureShelf.items.value.map(
      ({ id, content }) => [id, content.title || say("Untitled", "Bez názvu")] as const,
    ),
    ...Object.entries(EXAMPLES).map(([id, { title }]) => [id, `${say("Example", "Ukázka")}: ${title}`] as const),
  ];
}

/** The adventure with this id, or else the latest. */
export function chosenAdventure(wanted: string | undefined): { id: string; draft: Draft } {
  const ids = [...adventureShelf.items.value.map(({ id }) => id), ...Object.keys(EXAMPLES)];
  const id = ids.find((it) => it === wanted) ?? ids[0];
  return { id, draft: adventureShelf.find(id)?.content ?? EXAMPLES[id] };
}

const FIRST_COLUMNS = {
  hlidka: ["SIL", "OBR", "ODO", "INT", "CHAR"],
  drdplus: ["Sil", "Obr", "Zrč", "Vol", "Int", "Chr", "Odl"],
};

export function blankDraft(game: Game): Draft {
  return {
    game,
    title: "",
    columns: FIRST_COLUMNS[game],
    party: [{ name: "", hitPoints: "", cells: [] }],
    obstacles: [BLANK_OBSTACLE],
  };
}

/** The draft as a file's content. It refuses a draft with an error, which would otherwise be left out unseen. */
export function documentOf(draft: Draft): object {
  const { adventure, problems } = readingOf(draft);
  if (problems.length > 0) unwrap({ problem: problems[0] });
  const document = adventureDocument(adventure);
  readAdventure(document);
  return document;
}

export const linkOf = (draft: Draft): string => packLink(documentOf(draft));
export const draftInLink = (link: string): Draft => draftOf(readAdventure(unpackLink(link)));
