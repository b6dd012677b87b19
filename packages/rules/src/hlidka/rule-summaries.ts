import { text } from "@kostka/base";

/** What each function of the game's rule files gives. */
export const RULE_SUMMARIES = {
  "hlidka.roll": text(
    "The roll of a check: 1 is advantage, −1 disadvantage",
    "Ověřovací hod: 1 je výhoda, −1 nevýhoda",
  ),
  "hlidka.beats": text("Whether a total beats a difficulty", "Zda výsledek překoná obtížnost"),
  "hlidka.critical": text(
    "1 for a critical success, −1 for a critical failure",
    "1 při kritickém úspěchu, −1 při kritickém neúspěchu",
  ),
  "hlidka.fallDamage": text("The damage of a fall of so many steps", "Zranění pádem podle počtu stupňů"),
  "hlidka.heldBreath": text("The rounds that a breath lasts", "Kolik kol vydrží zadržený dech"),
  "hlidka.harmlessRounds": text("The harmless rounds without air", "Kolik kol bez vzduchu neuškodí"),
  "hlidka.drowningDamage": text("The damage in round n of drowning", "Zranění v n-tém kole tonutí"),
  "hlidka.initiative": text("The roll of initiative", "Hod na iniciativu"),
  "hlidka.actsFirst": text("Whether the first fighter acts first", "Zda začíná první bojovník"),
  "hlidka.flatLead": text("By how much an attack beats a fixed defence", "O kolik útok převýší pevnou obranu"),
  "hlidka.lead": text("By how much an attack beats a rolled defence", "O kolik útok převýší hod na obranu"),
  "hlidka.hits": text("Whether an attack with this lead hits", "Zda útok s touto převahou zasáhne"),
  "hlidka.damage": text("The damage of a hit", "Zranění při zásahu"),
  "hlidka.harm": text(
    "The damage of an attack with this lead, 0 for a miss",
    "Zranění z útoku s touto převahou; 0, když mine",
  ),
  "hlidka.blow": text(
    "The damage of one attack against a defence roll",
    "Zranění z jednoho útoku proti hodu na obranu",
  ),
  "hlidka.freeBlow": text("The damage of one attack against ZO alone", "Zranění z jednoho útoku proti samotné ZO"),
};
