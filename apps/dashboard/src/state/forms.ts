// A page's form as a document with a history. Its present state is the address.
import { formKey, storedForm, storeForm } from "./form-store.ts";
import { record, type Undoable } from "./history.ts";
import { goTo, type Params, paramsOf, type Route, route, setParams } from "./route.ts";

function noteEdit(before: Params, after: Route): void {
  const key = formKey(after);
  if (!key) return;
  // What is stored differs from what is shown if a link, or another tab, came between.
  const states = [storedForm(after), formKey({ ...after, params: before }) === key ? before : undefined];
  const distinct = new Set(states.flatMap((state) => (state ? JSON.stringify(state) : [])));
  distinct.delete(JSON.stringify(after.params));
  for (const state of distinct) record(key, state);
  storeForm(key, after.params);
}

/** Changes the open form, so that undo can take it back. */
export function editForm(changes: Params, keepOthers = true): void {
  const before = route.value.params;
  setParams(changes, keepOthers);
  noteEdit(before, route.value);
}

/** The same for another page's form, which it then opens. */
export function editFormOn(page: Route["page"], change: (params: Params) => Params): void {
  const before = paramsOf(page);
  goTo(page, change(before));
  noteEdit(before, route.value);
}

/** Opens another question or tool of this page as it was left. */
export function openForm(which: Params): void {
  setParams({ ...storedForm({ page: route.value.page, params: which }), ...which }, false);
}

export function undoableForm(): Undoable | undefined {
  const key = formKey(route.value);
  if (!key) return undefined;
  const restore = (state: string): void => {
    setParams(JSON.parse(state), false);
    storeForm(key, route.value.params);
  };
  return { key, state: JSON.stringify(route.value.params), restore };
}
