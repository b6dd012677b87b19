import { text } from "@kostka/base";

/** Headings that the forms of many questions share. */
export const GROUP = {
  character: text("Character", "Postava"),
  circumstances: text("Circumstances", "Okolnosti"),
} as const;
