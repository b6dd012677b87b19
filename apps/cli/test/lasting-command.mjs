// Runs the built command once for each message, in one process. A mark ends each run's output on both streams.
import { createRequire } from "node:module";

const { KOSTKA_CLI, KOSTKA_END_MARK } = process.env;

function markEnd() {
  for (const stream of [process.stdout, process.stderr]) stream.write(`${KOSTKA_END_MARK}${process.exitCode ?? 0}\n`);
  process.exitCode = 0;
}

// Loading the command runs the line that this process was started with.
const { main, finished } = createRequire(import.meta.url)(KOSTKA_CLI);
finished.then(markEnd);

process.on("message", ({ args, cwd }) => {
  process.chdir(cwd);
  main(args).then(markEnd);
});
process.on("disconnect", () => process.exit());
