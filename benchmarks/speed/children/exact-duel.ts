// A long duel as notation, and the same by plain loops over a square of numbers.
export const ENDURANCE = 150;
const MOST_ROUNDS = 30;

/** The chance that the first fighter is still up at the end. */
export const duelOf = (isCapped: boolean): string => `
def opens() { lead = 0; while lead == 0 { lead = 1k6 - 1k6 }; lead > 0 }
def blow(edge) { lead = 1k6! + edge - 1k6!; if lead > 0 then lead + 1 else 0 }
a = 0; b = 0; n = 0
while ${isCapped ? `n < ${MOST_ROUNDS} and ` : ""}a < ${ENDURANCE} and b < ${ENDURANCE} {
  ${isCapped ? "n = n + 1" : ""}
  if opens() {
    b = min(${ENDURANCE}, b + blow(3)); if b < ${ENDURANCE} { a = min(${ENDURANCE}, a + blow(2)) }
  } else {
    a = min(${ENDURANCE}, a + blow(2)); if a < ${ENDURANCE} { b = min(${ENDURANCE}, b + blow(3)) }
  }
}
output up = a < ${ENDURANCE}; output rounds = n; output cost = a given b >= ${ENDURANCE}`;

function damages(edge: number): Float64Array {
  const chanceOf = (total: number): number => (total % 6 === 0 ? 0 : 6 ** -Math.ceil(total / 6));
  const chances = new Float64Array(ENDURANCE + 1);
  for (let attack = 1; attack < 250; attack++) {
    for (let defense = 1; defense < 250; defense++) {
      const lead = attack + edge - defense;
      chances[lead > 0 ? Math.min(ENDURANCE, lead + 1) : 0] += chanceOf(attack) * chanceOf(defense);
    }
  }
  return chances;
}

/** One blow on the fighter whose loss moves `step` cells in the square. Those who go down leave it. */
function struck(square: Float64Array, chances: Float64Array, step: number): Float64Array {
  const after = new Float64Array(square.length);
  for (let cell = 0; cell < square.length; cell++) {
    const left = ENDURANCE - (Math.floor(cell / step) % ENDURANCE);
    for (let damage = 0; damage < left; damage++) after[cell + damage * step] += square[cell] * chances[damage];
  }
  return after;
}

export function plainDuel(isCapped: boolean): number {
  const [onFirst, onSecond] = [damages(2), damages(3)];
  const massOf = (square: Float64Array): number => square.reduce((sum, mass) => sum + mass, 0);
  let square: Float64Array = new Float64Array(ENDURANCE ** 2).fill(1, 0, 1);
  let down = 0;
  for (let round = 0; isCapped ? round < MOST_ROUNDS : massOf(square) > 1e-13; round++) {
    const [secondHit, firstHit] = [struck(square, onSecond, 1), struck(square, onFirst, ENDURANCE)];
    const bothHit = struck(secondHit, onFirst, ENDURANCE);
    down += (massOf(secondHit) - massOf(bothHit) + massOf(square) - massOf(firstHit)) / 2;
    square = bothHit;
  }
  return 1 - down;
}
