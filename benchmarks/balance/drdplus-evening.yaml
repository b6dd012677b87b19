# A played case of the gate on Kostka's own rules. It reaches the settings that only a fight of many uses.
kostka: 1
game: drdplus
title: Ambush in DrD+
party:
  - { name: Šermíř, Odl: 3, Vol: 0, Sil: 3, Boj: 2, Útok: 1, Obrana: 1, weapon: krátký meč, armour: kožená }
  - name: Kušník
    Odl: 0
    Vol: 0
    Sil: 3
    Boj: 2
    Útok: 1
    Obrana: 1
    Střelba: 1
    weapon: lehká kuše
    row: back
    actions: [{ name: Léčení, heal: 2k6, uses: 4 }]
scenes:
  - { name: Past, harm: { damage: 3k6 } }
  - name: Přepad
    partySurprised: true
    fight:
      - { name: Lapka, count: 3, Odl: -4, BČ: 2, ÚČ: 2, OČ: 1, ZZ: 0 }
      - { name: Střelec, ranged: true, Odl: -7, BČ: 2, ÚČ: 2, OČ: 1, ZZ: 0 }
