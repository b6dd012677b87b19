import { GAME_NUMBER, type Language, readNumber, text, within } from "@kostka/base";
import { type AskOptions, ask, calculate, type Request, roll, scriptOf } from "@kostka/workbench";
import { houseRulesOf, rulesetOf } from "@kostka/workbench/house-rules";
import type { SingleBar } from "cli-progress";
import { answerText, remarksText, rollText } from "../answer-text.ts";
import { HOUSE_RULES, respond, type Session } from "../session.ts";
import { columns, paragraphs } from "../terminal.ts";

export interface RunFlags {
  readonly trials?: string;
  readonly seed?: string;
  readonly workers?: string;
  readonly roll?: boolean;
  readonly faces?: string;
  readonly script?: boolean;
}

/** A shorter simulation is over before a bar would help. */
const QUIET_MS = 400;

/** The answer reports it, so that any run can be repeated. */
const freshSeed = (): number => Math.floor(Math.random() * 1e9);

function progressBar(language: Language): { onProgress: AskOptions["onProgress"]; stop: () => void } {
  const started = performance.now();
  let bar: SingleBar | undefined;
  let isRequested = false;
  const interrupt = (): void => {
    bar?.stop();
    // Dying by the signal itself ends the workers at once, and tells the shell why.
    process.kill(process.pid, "SIGINT");
  };
  // Loaded only once a simulation runs, so that an exact answer never waits for it.
  const load = async (): Promise<void> => {
    isRequested = true;
    const { SingleBar, Presets } = (await import("cli-progress")).default;
    const format = `${text("Simulating", "Simulace")[language]} {bar} {percentage} %  ${text("left", "zbývá")[language]} {eta_formatted}`;
    bar = new SingleBar({ format, clearOnComplete: true, barsize: 30, linewrap: true }, Presets.shades_classic);
  };
  return {
    onProgress({ done, planned }) {
      if (!isRequested) void load();
      if (!bar || performance.now() - started < QUIET_MS) return;
      if (!bar.isActive) {
        process.once("SIGINT", interrupt);
        bar.start(planned, done);
      }
      bar.setTotal(planned);
      bar.update(done);
    },
    stop() {
      process.off("SIGINT", interrupt);
      bar?.stop();
    },
  };
}

function withHouseRules({ rules, language }: Session, body: string): string {
  return Object.keys(houseRulesOf(rulesetOf(rules))).length > 0 ? `${body}\n\n${HOUSE_RULES[language]}` : body;
}

export async function runQuestion(request: Request, flags: RunFlags, session: Session): Promise<void> {
  const { language, rules } = session;
  const { trials, workers, seed = freshSeed() } = flags;
  if (flags.script) {
    const script = scriptOf(request, session);
    respond(
      session,
      () => ({ reading: script }),
      () => paragraphs(script),
    );
  } else if (flags.roll || flags.faces !== undefined) {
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
    const bar = process.stderr.isTTY ? progressBar(language) : undefined;
    const answer = await ask(request, { language, rules, trials, seed, workers, onProgress: bar?.onProgress }).finally(
      bar?.stop,
    );
    respond(
      session,
      () => answer,
      () => withHouseRules(session, answerText(answer, language)),
    );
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
