kostka: 1
game: hlidka
title: Noc na hradbách
party:
  - { name: Willy, hitPoints: 12, SIL: 0, OBR: 4, ODO: 0, INT: 1, CHAR: 2, Akrobacie: 4, Plížení: 3, Mechanika: 3 }
  - { name: Baldur, hitPoints: 16, SIL: 3, OBR: -1, ODO: 3, INT: 0, CHAR: -1, Atletika: 3, Výdrž: 4 }
  - { name: Jitřenka, hitPoints: 9, SIL: -2, OBR: 1, ODO: -1, INT: 4, CHAR: 3, Postřeh: 2, Přesvědčování: 3 }
  - { name: Vojen, hitPoints: 13, SIL: 1, OBR: 2, ODO: 1, INT: 2, CHAR: 0, Plížení: 2, Postřeh: 4, Atletika: 1 }
obstacles:
  - { name: Příkop, check: Atletika/Výdrž (SIL/ODO) vs. 5, onFailure: { damage: 1k6 } }
  - { name: Hradby, check: Akrobacie/Atletika (OBR) vs. 8, disadvantage: [Baldur], onFailure: { fall: 6 } }
  - { name: Stráž, check: Plížení (OBR) vs. Postřeh (INT), opponent: { INT: 1, Postřeh: 2 }, advantage: true }
  - { name: Šipka ve dveřích, check: "Past: (OBR) vs. X", x: 7, modifier: -1, onFailure: { damage: 2k6 } }
  - { name: Zámek truhly, check: Mechanika (OBR) vs. 12 }
  - { name: Tajná chodba, check: Postřeh (INT) vs. 11 }
  - { name: Kastelán, check: Přesvědčování (CHAR) vs. 10 }
expect:
  - Hradby.anyone >= 90%
  - Zámek truhly.Willy between 25% and 80%
  - finished >= 80%
