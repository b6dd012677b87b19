import type { UserFile } from "@kostka/workbench/files/user-file";
import { useEffect, useRef } from "preact/hooks";
import { say } from "../../state/preferences.ts";
import { userFile } from "../../ui/transfer.ts";

/** Several lines with a delimiter. Anything less is an ordinary paste into a field. */
function isCells(pasted: string): boolean {
  return /[\t;,]/.test(pasted) && /[\r\n]/.test(pasted.trim());
}

export function asFiles(cells: string): () => Promise<UserFile[]> {
  return async () => [{ name: say("Pasted cells", "Vložené buňky"), bytes: new TextEncoder().encode(cells) }];
}

/** Takes cells pasted and files dropped anywhere on the page. */
export function useDropAndPaste(take: (files: () => Promise<UserFile[]>) => void): void {
  const latest = useRef(take);
  latest.current = take;
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onPaste = (event: ClipboardEvent): void => {
      const cells = event.clipboardData?.getData("text/plain") ?? "";
      const target = event.target as Element;
      // In a field, only a spreadsheet's tabs show that cells are meant. A note takes anything.
      const isForField = target.matches("input") && (!cells.includes("\t") || target.closest(".prose"));
      if (!isCells(cells) || isForField || target.closest("dialog")) return;
      event.preventDefault();
      latest.current(asFiles(cells));
    };
    const onDrop = (event: DragEvent): void => {
      const dropped = [...(event.dataTransfer?.files ?? [])];
      if (dropped.length === 0) return;
      event.preventDefault();
      latest.current(() => Promise.all(dropped.map(userFile)));
    };
    addEventListener("paste", onPaste, { signal });
    addEventListener("drop", onDrop, { signal });
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    return () => listening.abort();
  }, []);
}
