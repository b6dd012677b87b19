import type { Output } from "@kostka/base";
import type { Property } from "../names.ts";
import type { CHARACTER } from "./read.ts";

export type Properties = Readonly<Record<Property, number>>;

/** What a player chooses. Everything else follows from the ruleset. */
export type Character = Readonly<Output<typeof CHARACTER>>;

export type Background = NonNullable<Character["background"]>;
export type Skill = NonNullable<Character["skills"]>[string];
