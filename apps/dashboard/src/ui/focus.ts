/** A new row may be out of sight, so the cursor goes to it once it is drawn. */
export function focusSoon(find: () => Element | null | undefined): void {
  setTimeout(() => (find() as HTMLElement | null | undefined)?.focus());
}

export const lastOf = (within: Element | null, selector: string): Element | undefined =>
  [...(within?.querySelectorAll(selector) ?? [])].at(-1);
