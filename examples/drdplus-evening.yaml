kostka: 1
game: drdplus
title: Mohyla pod Vraním štítem
party:
  - characters/hrun.yaml
  - characters/dobrava.yaml
  - {
      name: Lasice,
      Sil: 0,
      Obr: 5,
      Zrč: 4,
      Vol: 1,
      Sms: 4,
      Odl: 0,
      HmP: 2,
      Šplh: 3,
      Boj: 5,
      Střelba: 2,
      Obrana: 3,
      weapon: krátký luk,
      armour: prošívaná zbroj,
      row: back,
    }
  - name: Alanon
    Sil: -1
    Obr: 1
    Vol: 3
    Int: 4
    Sms: 2
    Odl: -1
    HmP: 4
    BČ: 4
    ÚČ: 3
    OČ: 4
    ZZ: 1
    row: back
    actions:
      - { name: Hojení, heal: 1k6 + 2, uses: 2 }
      - { name: Plamen, check: Int + 2k6+ ~ 10, damage: 2k6, targets: 2, uses: 1 }
scenes:
  - { name: Hlídka u ohně, check: Sms + 2k6+ ~ 11, who: best }
  - name: Vlci
    partySurprised: { ifFailed: Hlídka u ohně }
    fight:
      - { name: Vlk, count: 4, Odl: 0, Vol: 1, BČ: 6, ÚČ: 6, OČ: 5, ZZ: 5, Ochrana: 1, fleesAt: 50% }
  - { name: Stěna, check: Obr + Šplh + 2k6+ ~ 14, who: best, tries: 2, onFailure: { fall: 10 } }
  - { name: Lano, ifPassed: Stěna, who: others, check: Obr + Šplh + 2k6+ ~ 5, onFailure: { fall: 7 } }
  - { name: Suťové pole, ifFailed: Stěna, harm: { damage: 1k6 } }
  - { name: Převis, rest: 1k6, restores: true }
  - { name: Náhrobní deska, check: Sil + 2k6+ ~ 13, who: anyone }
  - {
      name: Zával,
      ifFailed: Náhrobní deska,
      check: Obr + 2k6+ ~ 9,
      onFailure: { damage: 2k6 },
      onSuccess: { damage: half },
    }
  - name: Pán mohyly
    fight:
      - { name: Pán mohyly, Odl: 4, Vol: 5, BČ: 7, ÚČ: 6, OČ: 5, ZZ: 10, Ochrana: 1 }
      - { name: Kostlivec, count: 2, Odl: -3, Vol: 5, BČ: 3, ÚČ: 3, OČ: 3, ZZ: 4 }
expect:
  - death <= 10%
  - finished >= 80%
  - Vlci.death <= 1%
  - Stěna.anyone >= 60%
