import type { ComponentChildren, VNode } from "preact";
import type { Undoable } from "../state/history.ts";
import { reporting } from "../state/notices.ts";
import { say } from "../state/preferences.ts";
import { type Route, route } from "../state/route.ts";
import { Button } from "./fields.tsx";
import { copyLink } from "./transfer.ts";
import { UndoButtons } from "./undo.tsx";

/** On a phone the navigation names the page, so the lead is left out, and so is the title unless it has actions. */
export function PageHeading({
  title,
  lead,
  undoable,
  children,
}: {
  title: string;
  lead: string;
  undoable?: Undoable;
  children?: ComponentChildren;
}): VNode {
  return (
    <div class="page-heading">
      <div>
        <h1>{title}</h1>
        <p class="hint">{lead}</p>
      </div>
      <UndoButtons of={undoable} />
      {children && <div class="actions">{children}</div>}
    </div>
  );
}

/** `target` gives what the link opens, if that is not the page as it stands. */
export function CopyLink({ target = () => route.value }: { target?: () => Route }): VNode {
  return <Button onClick={() => reporting(() => copyLink(target()))}>{say("Copy link", "Kopírovat odkaz")}</Button>;
}
