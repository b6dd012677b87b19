import { type Language, text } from "@kostka/base";
import type { SingleBar } from "cli-progress";
import { mayBeTerminal } from "./stdout.ts";

type OnProgress = (progress: { done: number; planned: number }) => void;

/** A shorter simulation is over before a bar would help. */
const QUIET_MS = 400;
const STDERR = 2;

function progressBar(language: Language): { onProgress: OnProgress; stop: () => void } {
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
    const format = `${text("Working", "Počítám")[language]} {bar} {percentage} %  ${text("left", "zbývá")[language]} {eta_formatted}`;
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

/** Shows a bar while `work` simulates, if there is a terminal to show it in. */
export function withProgress<T>(language: Language, work: (onProgress?: OnProgress) => Promise<T>): Promise<T> {
  const bar = mayBeTerminal(STDERR) && process.stderr.isTTY ? progressBar(language) : undefined;
  return work(bar?.onProgress).finally(bar?.stop);
}
