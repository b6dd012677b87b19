// Node 20 cannot start a worker from TypeScript, so running from source goes through this file.
import { register } from "tsx/esm/api";

register();
await import("./worker.ts");
