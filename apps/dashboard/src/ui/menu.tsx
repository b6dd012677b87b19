import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** A button that unfolds a list of buttons. Using one, Escape, or going elsewhere folds it again. */
export function Menu({ label, children }: { label: string; children: ComponentChildren }): VNode {
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const close = (returnsFocus: boolean): void => {
      if (!menu.current?.open) return;
      menu.current.open = false;
      if (returnsFocus) menu.current.querySelector("summary")?.focus();
    };
    const closeIfOutside = ({ target }: Event): void => {
      if (!menu.current?.contains(target as Node)) close(false);
    };
    for (const type of ["pointerdown", "focusin"]) addEventListener(type, closeIfOutside, { signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && close(true), { signal });
    // Ahead of the button's own work, so that a dialog that it opens gives the cursor back to the menu.
    const onClick = ({ target }: Event): void => void ((target as Element).closest("button, input") && close(true));
    menu.current?.addEventListener("click", onClick, { signal, capture: true });
    return () => listening.abort();
  }, []);
  return (
    <details class="menu" ref={menu}>
      <summary class="button">{label}</summary>
      <div class="menu-items">{children}</div>
    </details>
  );
}
