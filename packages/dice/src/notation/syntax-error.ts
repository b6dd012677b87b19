import { KostkaError } from "../error.ts";
import { text } from "../text.ts";

export function syntaxError(code: string, offset: number, en: string, cs: string): KostkaError {
  return new KostkaError(code, text(en, cs), { offset });
}
