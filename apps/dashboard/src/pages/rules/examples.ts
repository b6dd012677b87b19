import { text } from "@kostka/base";
import advantageThree from "../../../../../examples/rules/advantage-3.yaml";
import advantageTwice from "../../../../../examples/rules/advantage-twice.yaml";
import plainDrdplus from "../../../../../examples/rules/drdplus-plain-2k6.yaml";
import bellHlidka from "../../../../../examples/rules/hlidka-2k6.yaml";

export const EXAMPLES = [
  [text("Advantage ±3", "Výhoda ±3"), advantageThree],
  [text("Advantage rolls twice", "Výhoda jako druhý hod"), advantageTwice],
  [text("2k6 in Hlídka", "2k6 v Hlídce"), bellHlidka],
  [text("Plain 2k6 in DrD+", "Obyčejné 2k6 v DrD+"), plainDrdplus],
] as const;
