import { race } from "../race.ts";

postMessage(race(() => performance.now()));
