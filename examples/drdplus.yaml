kostka: 1
game: drdplus
title: Cesta přes Vraní soutěsku
party:
  - { name: Hrun, Sil: 4, Obr: 2, Zrč: 1, Vol: 3, Int: -1, Chr: -1, Sms: 1, Odl: 4, Šplh: 1 }
  - { name: Alanon, Sil: -1, Obr: 1, Zrč: 2, Vol: 2, Int: 4, Chr: 2, Sms: 2, Odl: -2 }
  - { name: Lasice, Sil: -2, Obr: 5, Zrč: 4, Vol: 1, Int: 1, Chr: 3, Sms: 4, Odl: -2, Šplh: 3, Zámky: 5 }
  - { name: Borůvka, Sil: 2, Obr: 3, Zrč: 3, Vol: 1, Int: 1, Chr: 0, Sms: 3, Odl: 2, Praxe: 2 }
obstacles:
  - { name: Stopy v bahně, check: "Sms + 3 * Praxe + 2k6+: nic ~ 10 ~ stopy ~ 13 ~ počet ~ 16 ~ druh" }
  - { name: Skalní stěna, check: Obr + Šplh + 2k6+ ~ 9, onFailure: { damage: 3k6 } }
  - { name: Propast, check: "Obr + 2k6+: nepřeskočí ~ 12 ~ přeskočí", onFailure: { damage: 6k6 } }
  - { name: Zámek poustevny, check: Zrč + Zámky + 2k6+ ~ 15 }
  - { name: Poustevníkovo kouzlo, check: Vol + 2k6+ ~ 3 + Chr, opponent: { Chr: 6 } }
  - { name: Přetahovaná s krollem, check: Sil + 2k6+ vs. Sil + 2k6+, opponent: { Sil: 5 } }
expect:
  - Stopy v bahně.anyone >= 90%
  - Zámek poustevny.Lasice between 50% and 90%
  - finished >= 80%
