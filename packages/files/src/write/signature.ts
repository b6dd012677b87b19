import { text } from "@kostka/base";

/** Every report ends with it. */
export const SIGNATURE = text("Report written by Kostka.", "Zprávu vytvořila Kostka.");
