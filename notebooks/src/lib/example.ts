import { type Adventure, isObstacle, type Obstacle } from "@kostka/workbench/adventure";
import { loadAdventure } from "@kostka/workbench/files";
import checks from "../../../examples/hlidka.yaml?raw";
import evening from "../../../examples/hlidka-evening.yaml?raw";

export const EXAMPLES = { checks, evening };

export async function exampleAdventure(which: keyof typeof EXAMPLES): Promise<Adventure> {
  const file = { name: `${which}.yaml`, bytes: new TextEncoder().encode(EXAMPLES[which]) };
  const { content } = await loadAdventure(file, (path) => Promise.reject(new Error(`${path} is not bundled.`)));
  return content;
}

const DIFFICULTY = /(?<=vs\.?\s+)(\d+|X)$/;

/** An opposed check has no difficulty to set. */
export function hasDifficulty({ check }: Obstacle): boolean {
  return DIFFICULTY.test(check);
}

/** The example's intents were for its own difficulties, so they go. */
export function withDifficulty(adventure: Adventure, name: string, difficulty: number): Adventure {
  const obstacles = adventure.obstacles.map((obstacle) =>
    isObstacle(obstacle) && obstacle.name === name
      ? { ...obstacle, check: obstacle.check.replace(DIFFICULTY, "X"), x: difficulty }
      : obstacle,
  );
  return { ...adventure, obstacles, expect: undefined };
}
