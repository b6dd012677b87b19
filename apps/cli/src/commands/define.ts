import type { Language } from "@kostka/base";
import type { Command } from "commander";
import type { Session } from "../session.ts";

/** What the definitions of commands share. */
export interface Kit {
  readonly language: Language;
  say(en: string, cs: string): string;
  session(): Promise<Session>;
}

export function withExamples(command: Command, { say }: Kit, ...examples: string[]): Command {
  return command.addHelpText(
    "after",
    `\n${say("Examples:", "Příklady:")}\n${examples.map((example) => `  kostka ${example}`).join("\n")}`,
  );
}

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
export const tally = (_value: string, earlier = 0): number => earlier + 1;
