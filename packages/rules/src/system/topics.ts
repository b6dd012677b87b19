import { mapRecord, text } from "@kostka/base";

/** What settings are about, in the order in which an editor lists them. */
export const TOPICS = {
  rolls: text("Rolls", "Hody"),
  life: text("Wounds and death", "Zranění a smrt"),
  hazards: text("Falls and other hazards", "Pády a jiná nebezpečí"),
  combat: text("Attack and defence", "Útok a obrana"),
  shots: text("Shooting", "Střelba"),
  equipment: text("Weapons and armour", "Zbraně a zbroje"),
  activities: text("Activities and skills", "Činnosti a dovednosti"),
  character: text("Characters and levels", "Postavy a úrovně"),
  scale: text("The table of bonuses", "Tabulka bonusů"),
  tactics: text("How an evening is played out", "Jak se odehrává večer"),
} as const;

export type Topic = keyof typeof TOPICS;

/** The same settings, each with this topic. */
export function underTopic<Settings extends Readonly<Record<string, object>>>(
  topic: Topic,
  settings: Settings,
): Settings {
  return mapRecord(settings, (setting) => ({ ...setting, topic })) as object as Settings;
}
