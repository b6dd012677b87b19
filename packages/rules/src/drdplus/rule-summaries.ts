import { text } from "@kostka/base";

/** What each function of the game's rule files gives. */
export const RULE_SUMMARIES = {
  "drdplus.total": text("The game's roll with a bonus", "Základní hod s bonusem"),
  "drdplus.lead": text("By how much the first of two rolls beats the second", "O kolik první hod převýší druhý"),
  "drdplus.decidedLead": text(
    "By how much the first roll wins, with ties rolled again",
    "O kolik první hod převýší druhý; při remíze se hází znovu",
  ),
  "drdplus.fateIncrease": text("What one roll of fate adds to a property", "Kolik přidá k vlastnosti jeden hod osudu"),
  "drdplus.actsFirst": text("Whether the first fighter acts first", "Zda začíná první bojovník"),
  "drdplus.hits": text("Whether an attack with this lead hits", "Zda útok s touto převahou zasáhne"),
  "drdplus.woundPoints": text("The points of wounds for a bonus", "Body zranění podle bonusu"),
  "drdplus.wounds": text("The points of a blow that get through armour", "Body zranění, které projdou zbrojí"),
  "drdplus.harm": text(
    "The wounds of an attack with this lead, 0 for a miss",
    "Zranění z útoku s touto převahou; 0, když mine",
  ),
  "drdplus.blow": text(
    "The wounds of one attack against a defence roll",
    "Zranění z jednoho útoku proti hodu na obranu",
  ),
  "drdplus.fallWounds": text("The wounds of a fall", "Zranění pádem"),
  "drdplus.hindrance": text(
    "What the malus from wounds takes off other rolls",
    "Kolik postih za zranění ubírá z ostatních hodů",
  ),
  "drdplus.needsWill": text("Whether a wound calls for a Will roll", "Zda zranění vyžaduje hod na Vůli"),
  "drdplus.malusFor": text("The malus for the total of a Will roll", "Postih podle výsledku hodu na Vůli"),
  "drdplus.malusAfter": text("The malus after a Will roll", "Postih po hodu na Vůli"),
};
