#!/usr/bin/env node
import { KostkaError, type Language } from "@kostka/base";
import { CommanderError } from "commander";
import { forgetInputs, writeError } from "./disk.ts";
import { describeProblem } from "./errors.ts";
import { createProgram, protectNotation } from "./program.ts";
import { languageOf } from "./session.ts";
import { onPrintError } from "./stdout.ts";

const BAD_INPUT = 2;
/** Not 1, which would pass for a failed gate. */
const OUR_FAULT = 70;

function fail(error: unknown, language: Language): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else {
    console.error(error instanceof KostkaError ? describeProblem(error, language) : error);
    process.exitCode = error instanceof KostkaError ? BAD_INPUT : OUR_FAULT;
  }
}

/** Runs one command line, and sets the exit code. The tests call it again and again, to save starting Node. */
export function main(args: readonly string[]): Promise<unknown> {
  const language = languageOf(args, process.env);
  forgetInputs();
  onPrintError((error) => {
    // The reader left, as `| head` does.
    if (error.code === "EPIPE") process.exit();
    console.error(describeProblem(writeError(error, "stdout"), language));
    process.exit(BAD_INPUT);
  });
  return createProgram(language, args)
    .then((program) => program.parseAsync(args.length === 0 ? ["--help"] : protectNotation(args), { from: "user" }))
    .catch((error) => fail(error, language));
}

export const finished: Promise<unknown> = main(process.argv.slice(2));
