// The four views of one adventure. Which one shows is in the address.

import { idsOf, text } from "@kostka/base";
import type { ComponentChildren, VNode } from "preact";
import { say } from "../../state/preferences.ts";
import { setParams } from "../../state/route.ts";
import { Button } from "../../ui/fields.tsx";
import type { Draft } from "./draft.ts";

export const VIEWS = {
  prepare: text("Prepare", "Příprava"),
  odds: text("Odds", "Šance"),
  evening: text("Evening", "Večer"),
  table: text("At the table", "U stolu"),
};

export type View = keyof typeof VIEWS;

/** An address that names no view shows the sheet, unless the sheet would leave scenes out. */
export function viewOf(wanted: string | undefined, draft: Draft | undefined): View {
  const usual = draft?.obstacles.some(({ kind }) => kind !== "check") ? "evening" : "odds";
  return idsOf(VIEWS).find((view) => view === wanted) ?? usual;
}

export function ViewButton({ view, children }: { view: View; children: ComponentChildren }): VNode {
  const show = (): void => {
    setParams({ view });
    scrollTo(0, 0);
  };
  return <Button onClick={show}>{children}</Button>;
}

export function GoToPrepare(): VNode {
  return <ViewButton view="prepare">{say("Go to Prepare", "Přejít na přípravu")}</ViewButton>;
}
