import type { Problem } from "@kostka/base";
import type { Draft } from "../draft.ts";

export interface EditorProps {
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
  /** Their paths lead into the draft. */
  readonly problems: readonly Problem[];
}

/** One piece of the draft, such as a scene or a foe. */
export interface Editing<T> {
  readonly value: T;
  readonly onChange: (value: T) => void;
  /** Their paths start inside it. */
  readonly problems: readonly Problem[];
}

/** The problems below this path, with their paths starting there. */
export function under(problems: readonly Problem[], ...start: readonly (string | number)[]): Problem[] {
  return problems.flatMap((problem) => {
    const { path = [] } = problem.place;
    const isBelow = start.every((step, index) => path[index] === step);
    return isBelow ? [{ ...problem, place: { ...problem.place, path: path.slice(start.length) } }] : [];
  });
}

/** What it holds under one key, or `blank` while that is missing. */
export function inside<T, Key extends keyof T & string>(
  { value, onChange, problems }: Editing<T>,
  key: Key,
  blank: NonNullable<T[Key]>,
): Editing<NonNullable<T[Key]>> {
  return {
    value: value[key] ?? blank,
    onChange: (inner) => onChange({ ...value, [key]: inner }),
    problems: under(problems, key),
  };
}

/** Each item of a list. Empty items are not read, so the paths of problems skip them. */
export function eachOf<T>(list: Editing<readonly T[]>, isEmpty: (item: T) => boolean): Editing<T>[] {
  let filled = 0;
  return list.value.map((value, index) => ({
    value,
    onChange: (item) => list.onChange(list.value.with(index, item)),
    problems: isEmpty(value) ? [] : under(list.problems, filled++),
  }));
}

/** Places in a list, as they are once the item at `removed` is gone. */
export const withoutPlace = (places: ReadonlySet<number>, removed: number): Set<number> =>
  new Set([...places].flatMap((place) => (place === removed ? [] : [place > removed ? place - 1 : place])));

/** A name for a copy that no other row has. */
export function copyName(name: string, taken: readonly (string | undefined)[]): string {
  const stem = name.trim().replace(/ \d+$/, "");
  let number = 2;
  while (taken.includes(`${stem} ${number}`)) number++;
  return stem && `${stem} ${number}`;
}

/** More rows than this at once would make typing slow. */
export const ROWS_AT_ONCE = 60;
