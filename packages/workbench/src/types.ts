// The library's public shapes. They name nothing from the inner packages, so those can change freely.
export type * from "./types/answer.ts";
export type * from "./types/gate.ts";
export type * from "./types/options.ts";
export type * from "./types/play.ts";
export type * from "./types/sheet.ts";
export type * from "./types/sweep.ts";
