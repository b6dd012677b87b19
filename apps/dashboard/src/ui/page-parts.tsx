import type { Choices } from "@kostka/rules";
import type { ComponentChildren, VNode } from "preact";
import { reporting } from "../state/notices.ts";
import { say } from "../state/preferences.ts";
import { type Route, route } from "../state/route.ts";
import { Button, optionsOf, Segments } from "./fields.tsx";
import { copyLink } from "./transfer.ts";

export function PageHeading({
  title,
  lead,
  children,
}: {
  title: string;
  lead: string;
  children?: ComponentChildren;
}): VNode {
  return (
    <div class="page-heading">
      <div>
        <h1>{title}</h1>
        <p class="hint">{lead}</p>
      </div>
      {children && <div class="actions">{children}</div>}
    </div>
  );
}

/** `target` gives what the link opens, if that is not the page as it stands. */
export function CopyLink({ target = () => route.value }: { target?: () => Route }): VNode {
  return <Button onClick={() => reporting(() => copyLink(target()))}>{say("Copy link", "Kopírovat odkaz")}</Button>;
}

export function Tabs<Id extends string>({
  tabs,
  value,
  onChange,
}: {
  tabs: Choices<Id>;
  value: Id;
  onChange: (id: Id) => void;
}): VNode {
  return (
    <div class="actions">
      <Segments label={say("Tool", "Nástroj")} value={value} options={optionsOf(tabs)} onChange={onChange} />
    </div>
  );
}
