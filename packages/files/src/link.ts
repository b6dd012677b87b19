import { KostkaError, text } from "@kostka/dice";
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { MOST_BYTES, tooLarge } from "./file.ts";
import { Unpacking } from "./inflate.ts";

/** A document as text that is safe in a URL. */
export function packLink(document: object): string {
  const json = strToU8(JSON.stringify(document));
  if (json.length > MOST_BYTES) throw tooLarge();
  return btoa(strFromU8(deflateSync(json), true))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

export function unpackLink(packed: string): unknown {
  try {
    const unpacking = new Unpacking();
    const { add, bytes } = unpacking.collector();
    unpacking.feed(new Inflate(add), strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true));
    return JSON.parse(strFromU8(bytes()));
  } catch (error) {
    if (error instanceof KostkaError) throw error;
    throw new KostkaError(
      "broken-link",
      text(
        "This link is broken, perhaps cut short. Ask for it again.",
        "Tento odkaz je poškozený, možná useknutý. Nechte si ho poslat znovu.",
      ),
    );
  }
}
