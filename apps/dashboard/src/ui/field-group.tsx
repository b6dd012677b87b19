import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { say } from "../state/preferences.ts";

export interface GroupedField {
  readonly key: string;
  readonly control: VNode;
  /** Rarely wanted, and neither filled in nor wrong. */
  readonly canFold?: boolean;
}

/** Fields under a heading, with a button that unfolds the rare ones. */
export function FieldGroup({ title, fields }: { title?: string; fields: readonly GroupedField[] }): VNode | null {
  const [isOpen, setOpen] = useState(false);
  // A field that has been in sight stays while it is emptied and typed into again.
  const seen = useRef(new Set<string>());
  for (const { key, canFold } of fields) if (!canFold) seen.current.add(key);
  const folded = fields.filter(({ key }) => !seen.current.has(key));
  const toggle = (): void => {
    seen.current.clear();
    setOpen(!isOpen);
  };
  if (fields.length === 0) return null;
  return (
    <fieldset class="field-group">
      {title && <legend>{title}</legend>}
      <div class="form">{fields.filter((it) => isOpen || !folded.includes(it)).map(({ control }) => control)}</div>
      {folded.length > 0 && (
        <button type="button" class="quiet unfold" aria-expanded={isOpen} onClick={toggle}>
          {isOpen ? say("Fewer fields", "Méně polí") : `${say("More fields", "Další pole")} (${folded.length})`}
        </button>
      )}
    </fieldset>
  );
}
