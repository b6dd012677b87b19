// An adventure that a tool works on. An id means nothing in another browser, so a link carries the adventure itself.

import type { VNode } from "preact";
import type { Params } from "../../state/route.ts";
import { FROM_LINK } from "../../state/shelf-labels.ts";
import { ProblemNote } from "../../ui/fields.tsx";
import { Absent } from "../../ui/shelf-parts.tsx";
import { adventureName, adventureShelf, type Chosen, chosenAdventure, linkOf } from "../adventure/library.ts";

/** `key` is the parameter that holds the adventure's id. */
export function withAdventureInLink(params: Params, key: string): Params {
  const { draft } = chosenAdventure(params[key], params.link);
  return draft ? { ...params, [key]: FROM_LINK, link: linkOf(draft) } : params;
}

export function MissingAdventure({ chosen }: { chosen: Chosen }): VNode {
  return chosen.problem ? (
    <ProblemNote problem={chosen.problem} />
  ) : (
    <Absent shelf={adventureShelf} nameOf={adventureName} id={chosen.id} />
  );
}
