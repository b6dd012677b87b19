// Which character or monster the address has open, and what changes that.

import { attempt, type Problem } from "@kostka/base";
import { readFighterFile } from "@kostka/workbench/adventure";
import { signal } from "@preact/signals";
import { characterName } from "../../state/characters.ts";
import { type Params, parseLinked, setParams } from "../../state/route.ts";
import { borrowedRules } from "../../state/rules.ts";
import type { Shelf } from "../../state/shelf.ts";
import { FROM_LINK, linkLabel } from "../../state/shelf-labels.ts";
import type { Options } from "../../ui/fields.tsx";
import { leave } from "../../ui/shelf-parts.tsx";
import { type Collection, optionsIn, type Someone, shelfWith, someoneIn } from "./collections.ts";

/** Opening another starts the editor afresh. The id will not do for that, since the first edit of an example changes it. */
export const openings = signal(0);

export interface Opened {
  readonly collection: Collection;
  readonly id: string;
  /** Missing if they are in the bin, or were never in this browser. */
  readonly someone?: Someone;
  readonly shelf: Shelf<Someone>;
  readonly options: Options<string>;
  /** Of a broken link. */
  readonly problem?: Problem;
  open(id: string): void;
  /** Saves a new one, and opens it. */
  add(someone: Someone): void;
  /** An example or a link is never changed: the first edit saves a copy. */
  edit(changed: Someone): void;
}

export function openedIn(collection: Collection, params: Params): Opened {
  const names = collection.params;
  const link = params[names.link];
  const linked =
    link === undefined ? undefined : attempt(() => collection.fromFile(readFighterFile(parseLinked(link))));
  const inLink = linked?.problem ? undefined : linked?.value;
  const options: Options<string> = [
    ...(inLink ? [[FROM_LINK, linkLabel(characterName(inLink))] as const] : []),
    ...optionsIn(collection),
  ];
  const id = params[names.id] ?? options[0][0];
  const someone = id === FROM_LINK ? inLink : someoneIn(collection, id);
  const shelf = shelfWith(collection, id);
  const open = (other: string): void => {
    leave(shelf, id);
    openings.value++;
    setParams({ [names.id]: other, [names.link]: other === FROM_LINK ? link : undefined, step: undefined });
  };
  return {
    ...{ collection, id, someone, shelf, open, problem: linked?.problem },
    options: someone ? options : [[id, "–"], ...options],
    add: (added) => open(collection.shelfFor(added).save(added)),
    edit(changed) {
      const saved = collection.shelfFor(changed).save(changed, id, { content: someone, rules: borrowedRules.value });
      setParams({ [names.id]: saved, [names.link]: undefined });
    },
  };
}
