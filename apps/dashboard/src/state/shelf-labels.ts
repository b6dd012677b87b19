import { numbered } from "@kostka/base";
import { language, say } from "./preferences.ts";
import type { Saved } from "./shelf.ts";

/** The id of a document that came in a link, and is on no shelf. */
export const FROM_LINK = "link";

export const linkLabel = (name: string): string => `${say("From a link", "Z odkazu")}: ${name}`;
export const sampleLabel = (name: string): string => `${say("Example", "Ukázka")}: ${name}`;
export const copyLabel = (name: string): string => `${name} (${say("copy", "kopie")})`;

/** A label for each document. Those of one name are told apart by when they were last changed. */
export function labelsOf<T>(items: readonly Saved<T>[], nameOf: (content: T) => string): [id: string, label: string][] {
  const names = items.map(({ content }) => nameOf(content));
  const dated = items.map(({ savedAt }, index) => {
    if (names.indexOf(names[index]) === names.lastIndexOf(names[index])) return names[index];
    return `${names[index]} (${new Date(savedAt).toLocaleString(language.value, { dateStyle: "short", timeStyle: "short" })})`;
  });
  return numbered(dated).map((label, index) => [items[index].id, label]);
}
