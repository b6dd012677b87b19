# A played case of the gate on Kostka's own rules. It reaches the settings that only a fight of many uses.
kostka: 1
game: hlidka
# The crossbow is too heavy for its bearer, so that the malus counts.
title: Ambush in Hlídka
party:
  - { name: Šermíř, hitPoints: 44, SIL: 1, OBR: 2, ODO: 1, weapon: kord, armour: kožená, shield: dřevěný }
  - name: Kušník
    hitPoints: 20
    SIL: 1
    OBR: 8
    ODO: 1
    weapon: těžká kuše
    row: back
    actions: [{ name: Léčení, heal: 2k6, uses: 4 }]
scenes:
  - { name: Past, harm: { damage: 3k6 } }
  - name: Přepad
    partySurprised: true
    fight:
      - { name: Lapka, count: 2, hitPoints: 14, ÚČ: 10, OČ: 7, ZO: 7, Zranění: 1 }
      - { name: Střelec, ranged: true, hitPoints: 3, ÚČ: 6, OČ: 4, ZO: 2, Zranění: 3 }
