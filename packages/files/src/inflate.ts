import { MOST_BYTES, tooLarge } from "./file.ts";

/** Deflate packs at most about 1000 to 1, so one piece cannot overshoot the limit by much. */
const PIECE = 1024;

/** Unpacks piece by piece and counts what really comes out. The sizes that an archive declares may be lies. */
export class Unpacking {
  #total = 0;
  readonly #most: number;

  constructor(most = MOST_BYTES) {
    this.#most = most;
  }

  /** Gives a handler for one stream's output, and a function that joins that output. */
  collector(): { add: (chunk: Uint8Array) => void; bytes: () => Uint8Array } {
    const chunks: Uint8Array[] = [];
    return {
      add: (chunk) => {
        this.#total += chunk.length;
        chunks.push(chunk);
      },
      bytes() {
        const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
        let offset = 0;
        for (const chunk of chunks) {
          whole.set(chunk, offset);
          offset += chunk.length;
        }
        return whole;
      },
    };
  }

  feed(stream: { push(piece: Uint8Array, isLast: boolean): void }, packed: Uint8Array, file?: string): void {
    if (packed.length > MOST_BYTES) throw tooLarge(file);
    for (let offset = 0; offset < packed.length; offset += PIECE) {
      stream.push(packed.subarray(offset, offset + PIECE), offset + PIECE >= packed.length);
      if (this.#total > this.#most) throw tooLarge(file);
    }
  }
}
