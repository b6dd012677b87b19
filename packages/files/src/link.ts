import { KostkaError, text } from "@kostka/base";
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { MOST_BYTES, tooLarge } from "./file.ts";
import { Unpacking } from "./inflate.ts";

const CHECKSUM_LENGTH = 4;

/** FNV-1a. Deflate has no checksum, so one wrong letter in a link could otherwise change a number unnoticed. */
function checksumOf(bytes: Uint8Array): string {
  const hash = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return String.fromCharCode(...[0, 8, 16, 24].map((shift) => (hash >>> shift) & 0xff));
}

/** A document as text that is safe in a URL. */
export function packLink(document: object): string {
  const json = strToU8(JSON.stringify(document));
  if (json.length > MOST_BYTES) throw tooLarge();
  return btoa(checksumOf(json) + strFromU8(deflateSync(json), true))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** The document that `packLink` packed, not yet checked. A damaged link is refused. */
export function unpackLink(packed: string): unknown {
  try {
    const unpacking = new Unpacking();
    const { add, bytes } = unpacking.collector();
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    unpacking.feed(new Inflate(add), strToU8(binary.slice(CHECKSUM_LENGTH), true));
    const json = bytes();
    if (!binary.startsWith(checksumOf(json))) throw new Error("The checksum differs.");
    return JSON.parse(strFromU8(json));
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
