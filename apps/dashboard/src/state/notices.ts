import { inEach, KostkaError, type Problem, placeInFile, type Text, verbatim } from "@kostka/base";
import { signal } from "@preact/signals";

export interface Notice {
  readonly words: Text;
  readonly isError?: boolean;
  readonly isOfReading?: boolean;
  readonly action?: { readonly label: Text; readonly run: () => void };
}

export const notices = signal<readonly Notice[]>([]);

const PASSING_MS = 5000;
const MOST_NOTICES = 3;

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

/** An error or an offer stays until it is closed. */
export function notify(notice: Notice): void {
  notices.value = [...notices.peek().filter(({ words }) => words.en !== notice.words.en), notice].slice(-MOST_NOTICES);
  if (!notice.isError && !notice.action) setTimeout(() => dismiss(notice), PASSING_MS);
}

function describeProblem({ text: words, place }: Problem): Text {
  return inEach((language) => {
    const where = placeInFile(place, language);
    return where ? `${where}: ${words[language]}` : words[language];
  });
}

/** Runs a user's action, and turns its failure into a notice. */
export async function reporting(action: () => unknown, isOfReading?: boolean): Promise<void> {
  try {
    await action();
  } catch (error) {
    notify({
      words: error instanceof KostkaError ? describeProblem(error) : verbatim(String(error)),
      isError: true,
      isOfReading,
    });
  }
}

/** The same for reading a file or a paste. A new try takes away the last one's error. */
export function reportingRead(action: () => unknown): Promise<void> {
  notices.value = notices.value.filter(({ isOfReading }) => !isOfReading);
  return reporting(action, true);
}
