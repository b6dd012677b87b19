import type { Character } from "./character.ts";

/** Two level-5 fighters, for the duel's example and as a start in the builder. */
export const SAMPLE_CHARACTERS: readonly [Character, Character] = [
  {
    name: "Hrun",
    race: "highlander",
    sex: "male",
    profession: "fighter",
    specialisation: "barbarian",
    fate: "exceptional",
    increases: { strength: 2, agility: 1, knack: 2, will: 2, intelligence: 1, charisma: 1 },
    levelUps: [
      ["strength", "will"],
      ["strength", "knack"],
      ["agility", "will"],
      ["strength", "charisma"],
    ],
    background: { origin: 1, possession: 2, skills: 2 },
    skills: { Šplh: { rank: 1, type: "physical" } },
    equipment: {
      weapon: "axe",
      grip: "both",
      armour: "hobnailed",
      helm: "leather-cap",
      weaponSkill: 3,
      shieldSkill: 0,
      armourSkill: 1,
    },
  },
  {
    name: "Dobrava",
    race: "human",
    sex: "female",
    profession: "fighter",
    specialisation: "knight",
    fate: "exceptional",
    increases: { strength: 2, agility: 1, knack: 1, will: 3, intelligence: 1, charisma: 1 },
    levelUps: [
      ["strength", "will"],
      ["agility", "knack"],
      ["strength", "will"],
      ["strength", "intelligence"],
    ],
    background: { origin: 2, possession: 1, skills: 2 },
    equipment: {
      weapon: "hanger",
      grip: "main",
      shield: "medium",
      armour: "chainmail",
      helm: "conical",
      weaponSkill: 3,
      shieldSkill: 3,
      armourSkill: 1,
    },
  },
];
