import { KostkaError, text } from "@kostka/base";

export function syntaxError(code: string, offset: number, en: string, cs: string): KostkaError {
  return new KostkaError(code, text(en, cs), { offset });
}
