// The jobs that the first answer does not wait for.
export * from "./analyses.ts";
export * from "./evenings.ts";
export * from "./fighters.ts";
export * from "./fights.ts";
export * from "./intents.ts";
export * from "./preparing.ts";
export * from "./table.ts";
export * from "./tuning.ts";
