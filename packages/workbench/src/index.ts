// What the apps use on their way to a first answer. The library's public face is library.ts.
export { inLanguage } from "./answer.ts";
export { ask, scriptOf } from "./ask.ts";
export { calculate } from "./calculate.ts";
export { breachesOf, type CharacterSketch, character, sketchCharacter } from "./character.ts";
export { cutSidesOf, laidOut } from "./reading.ts";
export { roll } from "./roll.ts";
export { type SplitNumber, splitOf } from "./split.ts";
export type * from "./types.ts";
