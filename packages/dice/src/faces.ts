import { KostkaError, text } from "@kostka/base";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Throws one die, and gives its side, from 1. `faces` are what the sides show, if that is not their numbers. */
export type FaceSource = (sides: number, faces?: readonly number[]) => number;

/** Random faces, the same for the same seed. */
export function seededFaces(seed: number): FaceSource {
  // The generator takes 32 bits, and its first outputs for small seeds are alike. The jump parts them.
  const generator = xoroshiro128plus((seed ^ Math.floor(seed / 2 ** 32)) | 0);
  generator.jump();
  return (sides) => uniformInt(generator, 1, sides);
}

/** Gives these faces in order, and throws if they run out or a die cannot show one. */
export function scriptedFaces(faces: readonly number[]): FaceSource {
  let used = 0;
  return (sides, shown) => {
    const face = faces.at(used++);
    const die = shown ? `k{${shown.join()}}` : `k${sides}`;
    if (face === undefined) {
      throw new KostkaError(
        "too-few-faces",
        text(
          `The roll needs more faces than the ${faces.length} given: a ${die} is thrown next.`,
          `Hod potřebuje víc čísel, než je zadáno (${faces.length}): ještě se hází ${die}.`,
        ),
      );
    }
    const side = shown ? shown.indexOf(face) + 1 : face;
    if (!Number.isInteger(side) || side < 1 || side > sides) {
      throw new KostkaError(
        "bad-face",
        text(
          `Face number ${used} is ${face}, which a ${die} cannot show.`,
          `${used}. zadané číslo je ${face}, a to na ${die} padnout nemůže.`,
        ),
      );
    }
    return side;
  };
}
