import { print } from "@kostka/dice";
import { prepare } from "@kostka/rules";
import { answerOf, placed } from "./answer.ts";
import { newEvaluator } from "./evaluator.ts";
import { requestOf, runOf, settingOf } from "./options.ts";
import type { Answer, AskOptions, Options, Request } from "./types.ts";

/** Answers exactly within a budget of operations, and by simulation beyond it or when `trials` is given. */
export async function ask(request: Request, options: AskOptions = {}): Promise<Answer> {
  const { signal, onProgress } = options;
  signal?.throwIfAborted();
  const setting = settingOf(options);
  const run = runOf(options);
  const prepared = prepare(requestOf(request), setting.rules);
  try {
    const outcomes = await newEvaluator().evaluate(prepared.program, {
      ...run,
      signal,
      onProgress:
        onProgress &&
        (({ done, planned, soFar }) =>
          onProgress({ done, planned, answerSoFar: () => answerOf(prepared, soFar(), setting) })),
    });
    return answerOf(prepared, outcomes, setting);
  } catch (error) {
    throw placed(error, prepared);
  }
}

/** The script that `ask` would run, with the rule functions that it needs, laid out to be read and edited. */
export function scriptOf(request: Request, options: Options = {}): string {
  return print(prepare(requestOf(request), settingOf(options).rules).program, "script");
}
