import {
  convert,
  convertedReport,
  ladder,
  ladderReport,
  readTarget,
  type Tuned,
  tuneBonus,
  tuneDifficulty,
  tunedReport,
  tuneObstacle,
} from "@kostka/analysis";
import { GAME_NUMBER, KostkaError, locate, readNumber, readWords, refuse, tidy, within } from "@kostka/base";
import { loadAdventure } from "@kostka/files";
import { type Ruleset, readGame, rulesetOf } from "@kostka/rules";
import { inLanguage } from "@kostka/workbench";
import { openBeside, readUserFile } from "../disk.ts";
import { respond, type Session } from "../session.ts";
import { reportText } from "../terminal.ts";

type Flags = Readonly<Record<string, string | boolean | undefined>>;

const flag = <T>(flags: Flags, key: string, read: (value: unknown) => T): T =>
  within({ path: [key] }, () => read(flags[key]));
const whole = (value: unknown): number => readNumber(value, GAME_NUMBER);

async function tuneInFile(file: string, flags: Flags, rules: Ruleset, target: number): Promise<Tuned> {
  const { content, locator, warnings } = await loadAdventure(readUserFile(file), openBeside);
  const obstacle = flag(flags, "obstacle", readWords);
  try {
    const tuned = tuneObstacle(content, rules, obstacle, String(flags.for ?? "anyone"), target);
    return { ...tuned, warnings: [...warnings, ...tuned.warnings] };
  } catch (error) {
    const path = error instanceof KostkaError ? (error.place.path ?? []) : [];
    throw path[0] === "party" || path[0] === "obstacles" ? locate(error, locator(path)) : error;
  }
}

function checkFlagsAgree(file: string | undefined, flags: Flags): void {
  const idle =
    file !== undefined
      ? ["game", "bonus", "difficulty", "ladder"]
      : ["obstacle", "for", ...(flags.bonus !== undefined || flags.ladder ? ["difficulty"] : [])];
  const stray = idle.find((key) => flags[key] !== undefined);
  if (stray)
    throw refuse(
      "conflicting-flags",
      "This does not go with the other arguments. See kostka tune --help.",
      "Tohle nejde dohromady s ostatními argumenty. Viz kostka tune --help.",
      stray,
    );
}

export async function runTune(file: string | undefined, flags: Flags, session: Session): Promise<void> {
  const { language } = session;
  const rules = rulesetOf(session.rules);
  const target = flag(flags, "target", readTarget);
  checkFlagsAgree(file, flags);
  if (flags.ladder) {
    const rungs = ladder(
      rules,
      flag(flags, "game", readGame),
      flags.bonus === undefined ? undefined : flag(flags, "bonus", whole),
      target,
    );
    const json = { target, ladder: rungs.map((rung) => ({ ...rung, chance: rung.chance.probability })) };
    respond(
      session,
      () => json,
      () => reportText(ladderReport(rungs, target, language)),
    );
    return;
  }
  const [solve, known] = flags.difficulty === undefined ? [tuneDifficulty, "bonus"] : [tuneBonus, "difficulty"];
  const tuned =
    file === undefined
      ? solve(rules, flag(flags, "game", readGame), flag(flags, known, whole), target)
      : await tuneInFile(file, flags, rules, target);
  const key = tuned.of === "bonus" ? "bonus" : "difficulty";
  const json = {
    [key]: tuned.value,
    chance: tuned.chance.probability,
    target,
    ...(tuned.of === "opponent" && { opposed: true }),
    neighbours: tuned.neighbours.map(({ value, chance }) => ({ [key]: value, chance: chance.probability })),
    warnings: inLanguage(tuned.warnings, language),
  };
  respond(
    session,
    () => json,
    () => reportText(tunedReport(tuned, language)),
  );
}

export function runConvert(flags: Flags, session: Session): void {
  const [bonus, difficulty, toBonus] = ["bonus", "difficulty", "toBonus"].map((key) =>
    flag({ toBonus: "0", ...flags }, key, whole),
  );
  const converted = convert(rulesetOf(session.rules), flag(flags, "from", readGame), bonus, difficulty, toBonus);
  const [before, after] = [converted.before.probability, converted.after.probability];
  respond(
    session,
    () => ({ ...converted, before, after, error: tidy(after - before) }),
    () => reportText(convertedReport(converted, session.language)),
  );
}
