import { formatCount, type Text, text, within } from "@kostka/base";
import { GROUP } from "../../system/group-titles.ts";
import { NOUNS } from "../../system/nouns.ts";
import { extra, flag, number, optional } from "../../system/parameter.ts";
import { axis, question } from "../../system/question.ts";
import { splitHarm } from "../../system/split.ts";
import { type Fall, fallOf } from "../fall.ts";
import { HIT_POINTS, knockOutDamage, lethalDamage, lifeAssumptions } from "../life.ts";
import type { HlidkaBook } from "../settings.ts";
import FALL from "./fall.kostka.ts";

function notesOn({ effectiveHeight, mayBeCritical }: Fall): Text[] {
  const [en, cs] = (["en", "cs"] as const).map((language) =>
    formatCount(Math.max(0, effectiveHeight), NOUNS.fathom, language),
  );
  const height = text(`The height that counts is ${en}.`, `Započtená výška: ${cs}.`);
  const critical = text(
    "From this height the GM may add a critical injury.",
    "Z této výšky může PJ přidat kritické zranění.",
  );
  return mayBeCritical ? [height, critical] : [height];
}

export const fall = question({
  id: "hlidka fall",
  title: text("Fall", "Pád z výšky"),
  summary: text(
    "The damage of a fall, and the chances that it knocks a character out or kills.",
    "Zranění z pádu a šance, že postavu vyřadí nebo zabije.",
  ),
  parameters: {
    height: number(text("Height in sáhs", "Výška v sázích"), { min: 0, whole: false }),
    planned: flag(text("Planned jump", "Plánovaný skok")),
    cushion: extra(text("Sáhs that soft ground takes off", "Kolik sáhů ubírá měkký terén"), { whole: false }),
    hitPoints: optional(HIT_POINTS),
    odo: optional(number(text("ODO modifier", "Oprava ODO"))),
  },
  groups: [
    { title: text("The fall", "Pád"), keys: ["height", "planned"], rare: ["cushion"] },
    { title: GROUP.character, keys: ["hitPoints", "odo"] },
  ],
  example: { height: 8, hitPoints: 12, odo: 2 },
  plan({ height, planned, cushion, hitPoints, odo }, book: HlidkaBook) {
    const result = within({ path: ["height"] }, () => fallOf(height, book, planned, cushion));
    const canDie = hitPoints !== undefined && odo !== undefined;
    const needsHitPoints = text("The chance of death needs hit points too.", "Pro šanci na smrt zadejte i životy.");
    const bindings = {
      steps: result.steps,
      knockOutDamage: hitPoints && knockOutDamage(book.rules, hitPoints),
      lethalDamage: canDie ? lethalDamage(book.rules, hitPoints, odo) : undefined,
    };
    const labels = {
      damage: text("Damage", "Zranění"),
      ...(hitPoints !== undefined && { knockedOut: text("Knocked out or dead", "Vyřazení nebo smrt") }),
      ...(canDie && { dead: text("Dead", "Smrt") }),
    };
    const thresholds = [
      { from: bindings.knockOutDamage, label: text("Knocked out", "Vyřazení") },
      { from: bindings.lethalDamage, label: text("Dead", "Smrt") },
    ].flatMap(({ from, label }) => (from === undefined ? [] : [{ from, label }]));
    return {
      ...splitHarm(book.plan(FALL, bindings, labels), thresholds, book),
      short: result.notation,
      notes: notesOn(result),
      warnings: odo !== undefined && !canDie ? [needsHitPoints] : [],
      assumptions: [...result.assumptions, ...(hitPoints === undefined ? [] : lifeAssumptions(book, canDie))],
    };
  },
  axes: ({ height }) => ({
    along: axis("height", Math.max(0, Math.ceil(height) - 14), Math.max(14, Math.ceil(height) + 2)),
  }),
});
