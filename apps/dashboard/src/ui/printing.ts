import { signal } from "@preact/signals";

/** Paper cannot be clicked, so while this holds, what is folded or paged is shown whole. */
export const isPrinting = signal(false);

for (const type of ["beforeprint", "afterprint"]) {
  addEventListener(type, () => {
    isPrinting.value = type === "beforeprint";
  });
}
