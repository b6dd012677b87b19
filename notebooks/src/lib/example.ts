import { type Adventure, isObstacle, type Obstacle } from "@kostka/workbench/adventure";
import { loadAdventure } from "@kostka/workbench/files";
import source from "../../../examples/hlidka.yaml?raw";

export async function exampleAdventure(): Promise<Adventure> {
  const file = { name: "hlidka.yaml", bytes: new TextEncoder().encode(source) };
  const { content } = await loadAdventure(file, (path) => Promise.reject(new Error(`${path} is not bundled.`)));
  return content;
}

const DIFFICULTY = /(?<=vs\.?\s+)(\d+|X)$/;

/** An opposed check has no difficulty to set. */
export function hasDifficulty({ check }: Obstacle): boolean {
  return DIFFICULTY.test(check);
}

export function withDifficulty(adventure: Adventure, name: string, difficulty: number): Adventure {
  const obstacles = adventure.obstacles.map((obstacle) =>
    isObstacle(obstacle) && obstacle.name === name
      ? { ...obstacle, check: obstacle.check.replace(DIFFICULTY, "X"), x: difficulty }
      : obstacle,
  );
  return { ...adventure, obstacles };
}
