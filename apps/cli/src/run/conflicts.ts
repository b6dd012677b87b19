// Flags that would otherwise be dropped in silence.
import { type Language, refuse, text } from "@kostka/base";
import { flagOf } from "../errors.ts";

const isGiven = (value: unknown): boolean => value !== undefined && value !== false;

/** Refuses any of `others` where `flag` is given. */
export function refuseBeside<Flags>(
  flags: Flags,
  flag: keyof Flags & string,
  others: readonly (keyof Flags & string)[],
): void {
  const stray = others.find((key) => isGiven(flags[key]));
  if (!isGiven(flags[flag]) || stray === undefined) return;
  const name = flagOf(flag);
  throw refuse(
    "conflicting-flags",
    `This does not go with ${name}.`,
    `Tohle nejde dohromady s přepínačem ${name}.`,
    stray,
  );
}

/** Refuses any of `others` where none of `needed` is given. */
export function refuseWithout<Flags>(
  flags: Flags,
  needed: readonly (keyof Flags & string)[],
  others: readonly (keyof Flags & string)[],
): void {
  const stray = others.find((key) => isGiven(flags[key]));
  if (needed.some((key) => isGiven(flags[key])) || stray === undefined) return;
  const names = needed.map(flagOf);
  throw refuse(
    "conflicting-flags",
    `This works only with ${names.join(" or ")}.`,
    `Tohle funguje jen s přepínačem ${names.join(" nebo ")}.`,
    stray,
  );
}

/** Warns of any of `others` where `flag` is given. It is for flags that an earlier release let pass together. */
export function warnBeside<Flags>(
  flags: Flags,
  flag: keyof Flags & string,
  others: readonly (keyof Flags & string)[],
  language: Language,
): void {
  const [name, idle] = [
    flagOf(flag),
    others
      .filter((key) => isGiven(flags[key]))
      .map(flagOf)
      .join(", "),
  ];
  if (!isGiven(flags[flag]) || idle === "") return;
  console.error(text(`Not used with ${name}: ${idle}.`, `S přepínačem ${name} se nepoužije: ${idle}.`)[language]);
}
