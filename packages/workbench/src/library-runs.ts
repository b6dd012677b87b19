// The library's two ways to an answer, each of which can be varied.
import { refuse } from "@kostka/base";
import { readAdventure } from "@kostka/rules";
import { ask as askOnce } from "./ask.ts";
import { findLevers, leversJson } from "./levers.ts";
import { settingOf } from "./options.ts";
import { eveningJson, playEvening } from "./play.ts";
import { sweepEvening, sweepJson, sweepRequest } from "./sweep.ts";
import type {
  Answer,
  AskOptions,
  EveningLevers,
  LeverOptions,
  PlayedEvening,
  PlayOptions,
  Request,
  SweepOptions,
  Swept,
} from "./types.ts";

export type { EveningLevers, LeverOptions, SweepOptions, Swept } from "./types.ts";

function isSweep(options: object): options is SweepOptions {
  const { vary, target, levers } = options as Partial<SweepOptions & LeverOptions>;
  if (vary === undefined && target !== undefined)
    throw refuse(
      "conflicting-flags",
      "A target needs a name to vary.",
      "K cíli zadejte i hodnotu, která se má měnit.",
      "target",
    );
  if (vary !== undefined && levers)
    throw refuse(
      "conflicting-flags",
      "Ask for levers, or vary a name, not both.",
      "Nelze zároveň hledat, co změnit, a měnit zvolenou hodnotu. Zadejte jen jedno.",
      "levers",
    );
  return vary !== undefined;
}

const wantsLevers = (options: object): options is LeverOptions => "levers" in options && Boolean(options.levers);

/** Answers at each value of one name or two, and with `target` finds the value that meets it. */
export function ask(request: Request, options: SweepOptions): Promise<Swept<Answer>>;
/** Answers exactly within a budget of operations, and by simulation beyond it or when `trials` is given. */
export function ask(request: Request, options?: AskOptions): Promise<Answer>;
export async function ask(request: Request, options: AskOptions | SweepOptions = {}): Promise<Answer | Swept<Answer>> {
  if (!isSweep(options)) return askOnce(request, options);
  return sweepJson(await sweepRequest(request, options), settingOf(options).language);
}

/** Plays an adventure at each value of one name or two, and with `target` finds the value that meets it. */
export function play(adventure: object, options: SweepOptions): Promise<Swept<PlayedEvening>>;
/** Plays an adventure, and ranks small changes to it by what they do to a chance. */
export function play(adventure: object, options: LeverOptions): Promise<EveningLevers>;
/** Plays an adventure, given as in an adventure file, many times over, with wounds carried from scene to scene. */
export function play(adventure: object, options?: PlayOptions): Promise<PlayedEvening>;
export async function play(
  document: object,
  options: PlayOptions | SweepOptions | LeverOptions = {},
): Promise<PlayedEvening | Swept<PlayedEvening>> {
  const { language } = settingOf(options);
  const adventure = readAdventure(document);
  if (isSweep(options)) return sweepJson(await sweepEvening(adventure, options), language);
  if (wantsLevers(options)) return leversJson(await findLevers(adventure, options), language);
  const { onProgress } = options;
  const played = await playEvening(adventure, {
    ...options,
    onProgress:
      onProgress &&
      (({ done, planned, playedSoFar }) =>
        onProgress({ done, planned, answerSoFar: () => eveningJson(playedSoFar(), language) })),
  });
  return eveningJson(played, language);
}
