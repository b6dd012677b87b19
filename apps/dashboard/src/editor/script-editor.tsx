import type { Problem } from "@kostka/base";
import type { VNode } from "preact";
import { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { language, translate } from "../state/preferences.ts";
import { ProblemNote } from "../ui/fields.tsx";
import type { Editor } from "./code-mirror.ts";
import "../styles/editor.css";

type Module = typeof import("./code-mirror.ts");

/** Once it is here, later editors need no plain field first. */
let loaded: Module | undefined;

function useCodeMirror(isWanted: boolean): Module | undefined {
  const [module, setModule] = useState(loaded);
  useEffect(() => {
    if (!isWanted || module) return;
    const keep = (it: Module): void => {
      loaded = it;
      setModule(it);
    };
    // If it cannot be fetched, the plain field goes on working.
    import("./code-mirror.ts").then(keep, () => undefined);
  }, [isWanted]);
  return module;
}

interface Props {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
  readonly placeholder: string;
  readonly problem?: Problem;
  readonly hideLabel?: boolean;
  /** The page's first answer is still on its way, and should not share the line with the editor's code. */
  readonly waits?: boolean;
}

/** A script with colours, completion and its error in place. Until that code has loaded, it is a plain text area. */
export function ScriptEditor({ label, value, onChange, placeholder, problem, hideLabel, waits }: Props): VNode {
  const id = useId();
  const [field, frame] = [useRef<HTMLTextAreaElement>(null), useRef<HTMLDivElement>(null)];
  const [editor, setEditor] = useState<Editor>();
  const [isComposing, setComposing] = useState(false);
  const module = useCodeMirror(!waits);
  const latest = useRef(onChange);
  latest.current = onChange;
  useLayoutEffect(() => {
    // A word that a phone's keyboard is still composing would be cut short.
    if (!module || isComposing || !field.current || !frame.current) return;
    setEditor(module.editorFrom(field.current, frame.current, (typed) => latest.current(typed)));
  }, [module, isComposing]);
  useLayoutEffect(() => () => editor?.destroy(), [editor]);

  const labelled = { "aria-labelledby": `${id}-label` };
  const attributes = problem
    ? ({ ...labelled, "aria-invalid": "true", "aria-describedby": `${id}-problem` } as const)
    : labelled;
  const { notation, offset } = problem?.place ?? {};
  // An answer comes a moment after the keystroke, so its error keeps its place until the next one.
  const isInPlace = useMemo(() => offset !== undefined && notation === value, [problem]);
  const message = problem && isInPlace ? translate(problem.text) : undefined;
  useLayoutEffect(() => editor?.setText(value), [editor, value]);
  useLayoutEffect(() => editor?.setWords(attributes, placeholder), [editor, !problem, placeholder, language.value]);
  useLayoutEffect(
    () => editor?.setFault(message && offset !== undefined ? { offset, message } : undefined),
    [editor, message, offset, notation],
  );
  return (
    <div class="field script-editor">
      <label id={`${id}-label`} for={id} class={hideLabel ? "unseen" : undefined}>
        {label}
      </label>
      {!editor && (
        <textarea
          {...attributes}
          ref={field}
          id={id}
          class="code"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          rows={value.split("\n").length}
          value={value}
          placeholder={placeholder}
          onInput={(event) => onChange(event.currentTarget.value)}
          onCompositionStart={() => setComposing(true)}
          onCompositionEnd={() => setComposing(false)}
        />
      )}
      <div ref={frame} />
      <div class={editor && message ? "unseen" : undefined}>
        <ProblemNote problem={problem} id={`${id}-problem`} />
      </div>
    </div>
  );
}
