kostka: 1
game: hlidka
title: Mlýn na Černé vodě
party:
  - {
      name: Radim,
      hitPoints: 26,
      SIL: 3,
      OBR: 0,
      ODO: 2,
      INT: 0,
      Atletika: 3,
      weapon: široký meč,
      armour: kroužková,
      shield: dřevěný,
    }
  - {
      name: Liška,
      hitPoints: 18,
      SIL: 0,
      OBR: 4,
      ODO: 0,
      INT: 1,
      Akrobacie: 3,
      Plížení: 4,
      weapon: šavle,
      armour: kožená,
    }
  - {
      name: Vojen,
      hitPoints: 20,
      SIL: 1,
      OBR: 2,
      ODO: 1,
      INT: 2,
      Postřeh: 4,
      Plížení: 2,
      weapon: lovecký luk,
      armour: kožená,
      row: back,
    }
  - name: Běla
    hitPoints: 15
    SIL: -1
    OBR: 1
    ODO: 0
    INT: 4
    weapon: prak
    armour: prošívaná
    row: back
    actions:
      - { name: Hojivá mast, heal: 2k6, uses: 2 }
      - { name: Blesk, check: (INT) vs. 7, damage: 2k6, targets: 2, uses: 1 }
scenes:
  - { name: Stopy, check: Postřeh (INT) vs. 9, who: best }
  - name: Vlci
    partySurprised: { ifFailed: Stopy }
    fight:
      - { name: Vlk, count: 4, hitPoints: 9, OBR: 3, ÚČ: 6, OČ: 4, ZO: 3, Zranění: 2, fleesAt: 30% }
  - { name: Jez, check: Akrobacie/Atletika (OBR) vs. 5, need: 3, onFailure: { fall: 3 } }
  - { name: Náhon, ifFailed: Jez, check: Atletika (SIL) vs. 4, tries: 2, onFailure: { damage: 1k6 } }
  - { name: Seník, rest: 1k6, restores: true }
  - { name: Dvůr, check: Plížení (OBR) vs. 6, need: 3 }
  - name: Lapkové
    foesSurprised: { ifPassed: Dvůr }
    fight:
      - { name: Lapka, count: 3, hitPoints: 12, SIL: 1, OBR: 1, weapon: tesák, armour: prošívaná, fleesAt: 25% }
      - { name: Střelec, ifFailed: Dvůr, hitPoints: 10, OBR: 2, weapon: krátký luk, row: back }
  - { name: Trám, chance: 30%, harm: { damage: 2k6 }, who: [Radim] }
  - name: Vodník
    fight:
      - name: Vodník
        hitPoints: 45
        OBR: 2
        ÚČ: 8
        OČ: 7
        ZO: 5
        Zranění: 3
        attacks: 2
        defenses: 2
        actions:
          - { name: Vlna, damage: 1k6, targets: all, save: (OBR) vs. 7, half: true, uses: 1 }
expect:
  - death <= 10%
  - finished >= 80%
  - Vodník.knockOut between 20% and 50%
  - Běla.standing >= 75%
