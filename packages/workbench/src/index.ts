// What the apps use on their way to a first answer. The library's public face is library.ts.
export { explanationOf, inLanguage } from "./answer.ts";
export { ask } from "./ask.ts";
export { calculate } from "./calculate.ts";
export { character } from "./character.ts";
export { roll } from "./roll.ts";
export type * from "./types.ts";
