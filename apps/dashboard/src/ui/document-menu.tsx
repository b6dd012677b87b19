import { text } from "@kostka/base";
import type { ComponentChildren, VNode } from "preact";
import { notify } from "../state/notices.ts";
import { say, translate } from "../state/preferences.ts";
import type { Route } from "../state/route.ts";
import type { Shelf } from "../state/shelf.ts";
import { Button, FileButton } from "./fields.tsx";
import { Menu } from "./menu.tsx";
import { CopyLink } from "./page-parts.tsx";
import { downloadYaml, houseRulesLines } from "./transfer.ts";

interface OpenDocument<T> {
  readonly shelf: Shelf<T>;
  readonly id: string;
  /** The name and the content of its file. */
  readonly fileName: string;
  readonly file: () => object;
  readonly link: () => Route;
  readonly onCopy: () => void;
}

interface Props<T> {
  /** The buttons that start a new one. */
  readonly children: ComponentChildren;
  readonly onFiles: (files: File[]) => void;
  readonly open: OpenDocument<T> | undefined;
}

const WITHOUT_RULES = text(
  "The house rules are not in this file: download them on the Rules page.",
  "Domácí pravidla v tomto souboru nejsou: stáhněte je na stránce Pravidla.",
);

/** The file does not hold the house rules that it was made under, so both it and the page say so. */
function download<T>({ fileName, file }: OpenDocument<T>): Promise<void> {
  const [rules] = houseRulesLines();
  if (rules) notify({ words: WITHOUT_RULES });
  return downloadYaml(fileName, file, rules && `${rules} ${translate(WITHOUT_RULES)}`);
}

/** The File menu of a page that holds a document. */
export function DocumentMenu<T>({ children, onFiles, open }: Props<T>): VNode {
  return (
    <Menu label={say("File", "Soubor")}>
      {children}
      <FileButton onFiles={onFiles}>{say("Open a file", "Otevřít soubor")}</FileButton>
      {open && (
        <>
          <hr />
          <Button once onClick={open.onCopy}>
            {say("Save a copy", "Uložit kopii")}
          </Button>
          <Button onClick={() => download(open)}>{say("Download", "Stáhnout")}</Button>
          <CopyLink target={open.link} />
          <Button disabled={!open.shelf.find(open.id)} onClick={() => open.shelf.moveToBin(open.id)}>
            {say("Delete", "Smazat")}
          </Button>
        </>
      )}
      <p class="hint">{say("Changes are saved in this browser.", "Změny se ukládají v tomto prohlížeči.")}</p>
    </Menu>
  );
}
