// Random scripts that use all the notation. They are text, so every test of them goes through the parser too.
export { FUZZ_TIMEOUT, fuzzing } from "./fuzzing.ts";
export { scripts } from "./plain.ts";
export { poolScripts } from "./pools.ts";
export { richScripts } from "./rich.ts";
