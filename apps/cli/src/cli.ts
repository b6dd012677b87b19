#!/usr/bin/env node
import { KostkaError } from "@kostka/base";
import { CommanderError } from "commander";
import { writeError } from "./disk.ts";
import { describeProblem } from "./errors.ts";
import { createProgram, protectNotation } from "./program.ts";
import { languageOf } from "./session.ts";
import { onPrintError } from "./stdout.ts";

const BAD_INPUT = 2;
/** Not 1, which would pass for a failed gate. */
const OUR_FAULT = 70;

const args = process.argv.slice(2);
const language = languageOf(args, process.env);

onPrintError((error) => {
  // The reader left, as `| head` does.
  if (error.code === "EPIPE") process.exit();
  console.error(describeProblem(writeError(error, "stdout"), language));
  process.exit(BAD_INPUT);
});

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else {
    console.error(error instanceof KostkaError ? describeProblem(error, language) : error);
    process.exitCode = error instanceof KostkaError ? BAD_INPUT : OUR_FAULT;
  }
}

createProgram(language, args)
  .then((program) => program.parseAsync(args.length === 0 ? ["--help"] : protectNotation(args), { from: "user" }))
  .catch(fail);
