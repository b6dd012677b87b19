import { formatCount, type Text, text, within } from "@kostka/base";
import { NOUNS } from "../../registry/games.ts";
import { lines } from "../../script.ts";
import { extra, flag, number, optional } from "../../system/parameter.ts";
import { axis, question } from "../../system/question.ts";
import { type Fall, fallOf } from "../fall.ts";
import { HIT_POINTS, knockOutDamage, lethalDamage, lifeAssumptions } from "../life.ts";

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
    cushion: extra(text("Sáhs that soft ground takes off", "Sáhy, které ubere měkký terén"), { whole: false }),
    hitPoints: optional(HIT_POINTS),
    odo: optional(number(text("ODO modifier", "Oprava ODO"))),
  },
  example: { height: 8, hitPoints: 12, odo: 2 },
  plan({ height, planned, cushion, hitPoints, odo }, rules) {
    const result = within({ path: ["height"] }, () => fallOf(rules, height, planned, cushion));
    const canDie = hitPoints !== undefined && odo !== undefined;
    const needsHitPoints = text("The chance of death needs hit points too.", "Pro šanci na smrt zadejte i životy.");
    return {
      script: lines(
        `harm = ${result.damage}`,
        "output damage = harm",
        hitPoints !== undefined && `output knockedOut = harm >= ${knockOutDamage(rules.hlidka, hitPoints)}`,
        canDie && `output dead = harm >= ${lethalDamage(rules.hlidka, hitPoints, odo)}`,
      ),
      short: result.damage,
      labels: {
        damage: text("Damage", "Zranění"),
        knockedOut: text("Knocked out or dead", "Vyřazení nebo smrt"),
        dead: text("Dead", "Smrt"),
      },
      notes: notesOn(result),
      warnings: odo !== undefined && !canDie ? [needsHitPoints] : [],
      assumptions: [...result.assumptions, ...(hitPoints === undefined ? [] : lifeAssumptions(rules, canDie))],
    };
  },
  explore: ({ height }) => ({
    along: axis("height", Math.max(0, Math.ceil(height) - 14), Math.max(14, Math.ceil(height) + 2)),
  }),
});
