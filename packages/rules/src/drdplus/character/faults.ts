import type { KostkaError } from "@kostka/base";

/** Takes a broken rule that leaves the numbers still computable. If it returns, the character is built all the same. */
export type OnFault = (fault: KostkaError) => void;

export const refusing: OnFault = (fault) => {
  throw fault;
};
