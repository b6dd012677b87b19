// SplitMix64 (Steele, Lea and Flood). Its state is one counter, so a trial or a scene gets a stream for one hash.
import type { Frame } from "./frame.ts";
import { type Code, i64 } from "./instructions.ts";

const GOLDEN_RATIO = i64.of(0x9e3779b97f4a7c15n);

function shiftedIn({ wide }: Frame, value: Code, bits: bigint): Code {
  return i64.xor(wide.tee(value), i64.shrUnsigned(wide.get, i64.of(bits)));
}

/** Without the last step, which leaves the top 31 bits as they are. */
function mixTop(frame: Frame, value: Code): Code {
  const first = i64.mul(shiftedIn(frame, value, 30n), i64.of(0xbf58476d1ce4e5b9n));
  return i64.mul(shiftedIn(frame, first, 27n), i64.of(0x94d049bb133111ebn));
}

/** The key of the `index`-th stream under `key`. */
function derive(frame: Frame, key: Code, index: Code): Code {
  const counter = i64.add(i64.mul(i64.add(index, i64.of(1n)), GOLDEN_RATIO), key);
  return shiftedIn(frame, mixTop(frame, counter), 31n);
}

/** Moves the counter on from `counter`, and makes its word ready. */
function prepareWord(frame: Frame, counter: Code): Code {
  const { random, word } = frame.unit.state;
  return [
    i64.store(random, frame.wide.tee(i64.add(counter, GOLDEN_RATIO))),
    i64.store(word, mixTop(frame, frame.wide.get)),
  ];
}

/** A word whose top bits are the ones to use. It was made one roll ahead, so that nothing waits for the products. */
export function nextWord(frame: Frame): Code {
  const { random, word } = frame.unit.state;
  return [i64.load(word), prepareWord(frame, i64.load(random))];
}

/** Switches to the dice of this trial and a scene. */
export function startScene(frame: Frame, scene: Code): Code {
  return prepareWord(frame, derive(frame, i64.load(frame.unit.state.trialKey), scene));
}

/** The dice before the first scene are those of a scene that no value can name. */
export function startTrial(frame: Frame, seed: Code, trial: Code): Code {
  const key = derive(frame, derive(frame, i64.of(0n), seed), trial);
  return [i64.store(frame.unit.state.trialKey, key), startScene(frame, i64.of(1n << 32n))];
}
