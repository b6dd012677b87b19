import { refuse } from "@kostka/base";
import { loadAdventure } from "@kostka/workbench/files";
import { type Tuning, tune } from "@kostka/workbench/tune";
import { openBeside, readUserFile } from "../disk.ts";
import { respond, type Session } from "../session.ts";
import { reportText } from "../terminal.ts";
import { placed } from "./adventure.ts";

type Flags = Readonly<Record<string, string | boolean | undefined>>;

async function tuneInFile(file: string, fields: Flags, session: Session): Promise<Tuning> {
  const loaded = await loadAdventure(readUserFile(file), openBeside);
  const { content: adventure, warnings } = loaded;
  try {
    return tune({ seek: "obstacle", fields, adventure, warnings }, session);
  } catch (error) {
    throw placed(error, loaded);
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

function show({ json, report }: Tuning, session: Session): void {
  respond(
    session,
    () => json,
    () => reportText(report),
  );
}

export async function runTune(file: string | undefined, flags: Flags, session: Session): Promise<void> {
  checkFlagsAgree(file, flags);
  const seek = flags.ladder ? "ladder" : flags.difficulty === undefined ? "difficulty" : "bonus";
  show(file === undefined ? tune({ seek, fields: flags }, session) : await tuneInFile(file, flags, session), session);
}

export function runConvert(flags: Flags, session: Session): void {
  show(tune({ seek: "convert", fields: flags }, session), session);
}
