import { parseScript, type Script } from "@kostka/dice";

/** Rules in the notation: functions, or the statements of one question. It is parsed when first needed. */
export class RuleFile {
  readonly name: string;
  readonly #source: string;
  #script: Script | undefined;

  constructor(name: string, source: string) {
    this.name = name;
    this.#source = source;
  }

  get script(): Script {
    this.#script ??= parseScript(this.#source, { file: this.name }).script;
    return this.#script;
  }
}
