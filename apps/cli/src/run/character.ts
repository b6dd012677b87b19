import { text } from "@kostka/base";
import { character } from "@kostka/workbench";
import { characterGroups } from "@kostka/workbench/present";
import { remarksText } from "../answer-text.ts";
import { readCharacterFile } from "../inputs.ts";
import { respond, type Session } from "../session.ts";
import { columns, paragraphs } from "../terminal.ts";

export function runCharacter(file: string, session: Session): void {
  const { language } = session;
  const sheet = character(readCharacterFile(file, session.rules), session);
  respond(
    session,
    () => sheet,
    () =>
      paragraphs(
        [sheet.name, text(`level ${sheet.level}`, `${sheet.level}. úroveň`)[language]].filter(Boolean).join(", "),
        ...characterGroups(sheet, language).map(
          ({ title, lines }) => `${title}\n${columns(lines, (column) => column === 1)}`,
        ),
        remarksText(sheet, language),
      ),
  );
}
