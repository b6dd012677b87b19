import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { editForm } from "../state/forms.ts";
import { reporting } from "../state/notices.ts";
import { say } from "../state/preferences.ts";
import { route } from "../state/route.ts";
import { Button } from "../ui/fields.tsx";
import type { OpenForm } from "./open-form.tsx";
import { varyParamsOf } from "./vary-form.ts";

type FormProps = Parameters<typeof OpenForm>[0];

const CARD_ID = "vary";

/** The first answer does not wait for the form's code. */
function LoadedForm(props: FormProps): VNode {
  const [loaded, setLoaded] = useState<typeof import("./open-form.tsx")>();
  useEffect(() => void reporting(async () => setLoaded(await import("./open-form.tsx"))), []);
  return loaded ? <loaded.OpenForm {...props} /> : <div aria-busy="true" />;
}

/** Varies one thing or two in a question or an evening, and charts the answer. It types into the address. `children` head the open form. */
export function VaryCard({ children, ...form }: Omit<FormProps, "params"> & { children?: ComponentChildren }): VNode {
  const params = varyParamsOf(route.value.params);
  const title = say("What if it were different?", "Co kdyby to bylo jinak?");
  return (
    <section
      id={CARD_ID}
      class={params.vary1 === undefined ? "card stack screen-only" : "card stack"}
      aria-label={title}
      tabIndex={-1}
    >
      <h2>{title}</h2>
      {params.vary1 === undefined ? (
        <>
          <p class="hint">
            {say(
              "Chart the answer over a range of any number, choice or rule, and find the value that meets a target.",
              "Podívejte se, jak výsledek závisí na kterémkoli čísle, volbě či pravidle, a najděte hodnotu, která splní váš cíl.",
            )}
          </p>
          <div class="actions">
            <Button onClick={() => form.onChange({ vary1: "" })}>{say("Vary something", "Vybrat, co měnit")}</Button>
          </div>
        </>
      ) : (
        <>
          {children}
          <LoadedForm {...form} params={params} />
        </>
      )}
    </section>
  );
}

/** Varies one variable of the open form, and takes the reader to its chart. */
export function showVaried(name: string): void {
  editForm({ vary1: name, values1: undefined, vary2: undefined, values2: undefined });
  const card = document.getElementById(CARD_ID);
  card?.focus({ preventScroll: true });
  card?.scrollIntoView();
}
