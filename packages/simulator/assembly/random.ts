// Four xoshiro128** generators (Blackman and Vigna), one in each lane, fill a buffer that the dice draw from.
// biome-ignore-all lint/correctness/noPrecisionLoss: AssemblyScript reads these literals as 64-bit integers.

/** So few that the processor can make the next words while it still rolls dice from these. */
const BUFFER_BYTES = 128;

export const STATE: usize = memory.data(64, 16);
export const RANDOM_WORDS: usize = memory.data(BUFFER_BYTES, 64);
export const RANDOM_END: usize = RANDOM_WORDS + BUFFER_BYTES;
/** Holds the address of the next unused vector of words. */
export const CURSOR: usize = memory.data(4, 4);
export const FREE_MEMORY: usize = __heap_base;

const GOLDEN_RATIO: u64 = 0x9e3779b97f4a7c15;

function splitMix(value: u64): u64 {
  const first = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  const second = (first ^ (first >> 27)) * 0x94d049bb133111eb;
  return second ^ (second >> 31);
}

/** Gives a chunk its own stream. The seed is hashed first, so that neighbouring seeds share no chunk. */
export function seed(seedValue: f64, chunk: f64): void {
  let counter = splitMix(u64(seedValue) + GOLDEN_RATIO) + u64(chunk) * 8 * GOLDEN_RATIO;
  for (let offset: usize = 0; offset < 64; offset += 8) {
    counter += GOLDEN_RATIO;
    store<u64>(STATE + offset, splitMix(counter));
  }
  store<usize>(CURSOR, RANDOM_END);
}

export function refill(): usize {
  let s0 = v128.load(STATE);
  let s1 = v128.load(STATE, 16);
  let s2 = v128.load(STATE, 32);
  let s3 = v128.load(STATE, 48);
  for (let address = RANDOM_WORDS; address < RANDOM_END; address += 16) {
    const timesFive = i32x4.add(i32x4.shl(s1, 2), s1);
    const rotated = v128.or(i32x4.shl(timesFive, 7), i32x4.shr_u(timesFive, 25));
    v128.store(address, i32x4.add(i32x4.shl(rotated, 3), rotated));
    const shifted = i32x4.shl(s1, 9);
    s2 = v128.xor(s2, s0);
    s3 = v128.xor(s3, s1);
    s1 = v128.xor(s1, s2);
    s0 = v128.xor(s0, s3);
    s2 = v128.xor(s2, shifted);
    s3 = v128.or(i32x4.shl(s3, 11), i32x4.shr_u(s3, 21));
  }
  v128.store(STATE, s0);
  v128.store(STATE, s1, 16);
  v128.store(STATE, s2, 32);
  v128.store(STATE, s3, 48);
  return RANDOM_WORDS;
}

export function nextWord(): u32 {
  let cursor = load<usize>(CURSOR);
  if (cursor === RANDOM_END) cursor = refill();
  store<usize>(CURSOR, cursor + 4);
  return load<u32>(cursor);
}

/** The cursor, moved on to a whole block of four vectors. */
export function blockCursor(): usize {
  return (load<usize>(CURSOR) + 63) & ~63;
}
