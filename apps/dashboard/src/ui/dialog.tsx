import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../state/preferences.ts";
import { Button } from "./fields.tsx";

export interface Choice {
  readonly label: string;
  readonly run: () => void;
  readonly disabled?: boolean;
}

interface Props {
  readonly title: string;
  /** The last is the usual one. With none, the dialog only tells. */
  readonly choices?: readonly Choice[];
  readonly isWide?: boolean;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

export function Dialog({ title, choices = [], isWide, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  return (
    <dialog ref={dialog} class={isWide ? "wide" : undefined} onClose={onClose} aria-label={title}>
      <div class="stack">
        <h2>{title}</h2>
        {children}
        <div class="actions end">
          <Button kind={choices.length > 0 ? "quiet" : "primary"} onClick={close}>
            {choices.length > 0 ? say("Cancel", "Zrušit") : say("Close", "Zavřít")}
          </Button>
          {choices.map(({ label, run, disabled }, index) => (
            <Button
              key={label}
              disabled={disabled}
              kind={index === choices.length - 1 ? "primary" : undefined}
              onClick={() => {
                close();
                run();
              }}
            >
              {label}
            </Button>
          ))}
        </div>
      </div>
    </dialog>
  );
}
