import { inEach, KostkaError, type Problem, type Text, text, verbatim } from "@kostka/dice";
import { signal } from "@preact/signals";

export interface Notice {
  readonly words: Text;
  readonly isError?: boolean;
  readonly undo?: () => void;
}

export const notices = signal<readonly Notice[]>([]);

const PASSING_MS = 5000;
const UNDO_MS = 60_000;
const MOST_NOTICES = 3;

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

/** An error stays until it is closed. */
export function notify(notice: Notice): void {
  notices.value = [...notices.peek().filter(({ words, undo }) => undo || words.en !== notice.words.en), notice].slice(
    -MOST_NOTICES,
  );
  if (!notice.isError) setTimeout(() => dismiss(notice), notice.undo ? UNDO_MS : PASSING_MS);
}

function describeProblem({ text: words, place: { file, line, path } }: Problem): Text {
  const key = file === undefined ? undefined : path?.findLast((step) => typeof step === "string");
  return inEach((language) => {
    const where = [file, line && `${text("line", "řádek")[language]} ${line}`, key].filter(Boolean).join(", ");
    return where ? `${where}: ${words[language]}` : words[language];
  });
}

/** Runs a user's action, and turns its failure into a notice. */
export async function reporting(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    notify({ words: error instanceof KostkaError ? describeProblem(error) : verbatim(String(error)), isError: true });
  }
}
