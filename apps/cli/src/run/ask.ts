import { excerptOf, GAME_NUMBER, KostkaError, locate, readNumber, refuse, within } from "@kostka/base";
import { ask, calculate, type Request, roll, scriptOf } from "@kostka/workbench";
import { houseRulesOf, rulesetOf } from "@kostka/workbench/house-rules";
import { answerText, remarksText, rollText } from "../answer-text.ts";
import { withProgress } from "../progress.ts";
import { HOUSE_RULES, respond, type Session } from "../session.ts";
import { columns, paragraphs } from "../terminal.ts";
import { refuseBeside, refuseWithout, warnBeside } from "./conflicts.ts";
import type { SweepFlags } from "./sweep.ts";

export interface RunFlags extends SweepFlags {
  readonly file?: string;
  readonly roll?: boolean;
  readonly faces?: string;
  readonly script?: boolean;
}

/** The answer reports it, so that any run can be repeated. */
const freshSeed = (): number => Math.floor(Math.random() * 1e9);

export function withHouseRules({ rules, language }: Session, body: string): string {
  return Object.keys(houseRulesOf(rulesetOf(rules))).length > 0 ? `${body}\n\n${HOUSE_RULES[language]}` : body;
}

export async function runQuestion(request: Request, flags: RunFlags, session: Session): Promise<void> {
  const { language, rules } = session;
  const { trials, workers, seed = freshSeed() } = flags;
  refuseBeside(flags, "vary", ["script", "roll", "faces"]);
  refuseWithout(flags, ["vary"], ["target", "on", "out", "force"]);
  if (flags.vary) {
    await (await import("./sweep.ts")).runRequestSweep(request, { ...flags, seed: String(seed) }, session);
  } else if (flags.script) {
    warnBeside(flags, "script", ["roll", "faces", "trials", "seed", "workers"], language);
    const script = scriptOf(request, session);
    respond(
      session,
      () => ({ reading: script }),
      () => paragraphs(script),
    );
  } else if (flags.roll || flags.faces !== undefined) {
    warnBeside(flags, flags.roll ? "roll" : "faces", ["trials", "workers"], language);
    const faces = within({ path: ["faces"] }, () =>
      flags.faces
        ?.split(/[\s,;]+/)
        .filter(Boolean)
        .map((face) => readNumber(face, { ...GAME_NUMBER, max: 1e6 })),
    );
    const rolled = roll(request, { language, rules, seed, faces });
    respond(
      session,
      () => rolled,
      () => withHouseRules(session, rollText(rolled, language)),
    );
  } else {
    const answer = await withProgress(language, (onProgress) =>
      ask(request, { language, rules, trials, seed, workers, onProgress }),
    );
    respond(
      session,
      () => answer,
      () => withHouseRules(session, answerText(answer, language)),
    );
  }
}

/** Runs the notation that was typed, or the script in `--file`. An error in that one is placed at its line. */
export async function runNotation(words: readonly string[], flags: RunFlags, session: Session): Promise<void> {
  const { file } = flags;
  if ((file === undefined) === (words.length === 0)) {
    throw refuse(
      file === undefined ? "missing-value" : "conflicting-flags",
      'Give either a roll, such as "2k6+ + 3", or a script with --file.',
      "Zadejte buď hod, třeba „2k6+ + 3“, nebo skript přepínačem --file.",
    );
  }
  const notation = file === undefined ? words.join(" ") : (await import("../inputs.ts")).readScript(file);
  try {
    await runQuestion({ ...flags, notation }, flags, session);
  } catch (error) {
    const isInFile = file !== undefined && error instanceof KostkaError && error.place.notation === notation;
    throw isInFile ? locate(error, { file, line: excerptOf(error.place)?.line }) : error;
  }
}

export function runCalculator(id: string, parameters: Record<string, unknown>, session: Session): void {
  const { values, lines, assumptions } = calculate(id, parameters, session);
  respond(
    session,
    () => ({ ...values, assumptions }),
    () => paragraphs(columns(lines), remarksText({ assumptions }, session.language)),
  );
}
