// Loaded ahead of the command. The peak covers the whole process, workers included.
import { writeFileSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

if (isMainThread) process.on("exit", () => writeFileSync(1, `\n${process.resourceUsage().maxRSS}`));
