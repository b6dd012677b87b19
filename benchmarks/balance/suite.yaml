# The gate on Kostka's own rules: `npm run gate` compares these odds with baseline.json, and `npm run gate:accept`
# records an intended change. Many cases sit on the edge of a rule, so that a change of one point shows.
kostka: 1
title: Kostka's rules
cases:
  # Dračí Hlídka
  - { name: Wall, question: hlidka check, parameters: { attribute: 4, skill: [4, 2], difficulty: 13 } }
  - {
      name: Wall with two advantages,
      question: hlidka check,
      parameters: { attribute: 1, difficulty: 12, advantage: 2 },
    }
  - {
      name: Wall with disadvantage,
      question: hlidka check,
      parameters: { attribute: 4, difficulty: 4, disadvantage: 1 },
    }
  - { name: Opposed check, question: hlidka check, parameters: { attribute: 3, against: 1 } }
  - name: Hopeless check with criticals
    question: hlidka check
    parameters: { attribute: 0, difficulty: 15 }
    rules: { hlidka: { criticals: true } }
  - { name: Check from a base, notation: Akrobacie (OBR) vs. 10, set: { Obratnost: 16, Akrobacie: 2 } }
  - { name: Contest of three, question: hlidka contest, parameters: { bonus: [3, 0, 1] } }
  - { name: Luck, question: hlidka luck }
  - { name: Fall from 8, question: hlidka fall, parameters: { height: 8, hitPoints: 12, odo: 2 } }
  - { name: Fall from 5, question: hlidka fall, parameters: { height: 5 } }
  - { name: Planned jump from 6, question: hlidka fall, parameters: { height: 6, planned: true } }
  - { name: Planned jump from 7, question: hlidka fall, parameters: { height: 7, planned: true } }
  - { name: Dive, question: hlidka breath, parameters: { bonus: -2, hitPoints: 12, rounds: 3 } }
  - { name: Dive unprepared, question: hlidka breath, parameters: { bonus: 0, hitPoints: 12, unprepared: true } }
  - { name: First aid just in time, question: hlidka first-aid, parameters: { bonus: 3, minutes: 5 } }
  - { name: First aid too late, question: hlidka first-aid, parameters: { bonus: 3, minutes: 6 } }
  - name: Brawl
    question: hlidka duel
    parameters:
      {
        hitPoints: 3,
        odo: -3,
        tenacity: true,
        sil: 2,
        obr: 1,
        damage: -1,
        foeHitPoints: 6,
        foeSil: 1,
        foeDamage: 1,
        rounds: 3,
      }
  - name: Stand-off
    question: hlidka duel
    parameters: { hitPoints: 1, defense: 10, foeHitPoints: 1, foeDefense: 11 }

  # Dračí doupě Plus
  - { name: Success roll, question: drdplus success, parameters: { bonus: 3, difficulty: 12 } }
  - { name: Extended roll, question: drdplus extended, parameters: { bonus: 4, thresholds: [10, 13, 16] } }
  - { name: Comparison roll, question: drdplus comparison, parameters: { bonus: 2, against: 0 } }
  - { name: Quality in metres, question: drdplus quality, parameters: { bonus: 5, quantity: distance } }
  - { name: Quality in pieces, question: drdplus quality, parameters: { bonus: -12, quantity: amount } }
  - name: Lock with tools and a plan in haste
    question: drdplus lock
    parameters: { knack: 3, difficulty: 12, tools: true, plan: true, standardMinutes: 25, minutes: 10 }
  - { name: Lock with a wire, question: drdplus lock, parameters: { knack: 3, difficulty: 12, wire: true } }
  - { name: Climb, question: drdplus climb, parameters: { agility: 3, difficulty: 14, skill: 2, thiefSkill: 3 } }
  - { name: Chasm, question: drdplus chasm, parameters: { agility: 3 } }
  - { name: Jump, question: drdplus jump, parameters: { agility: 3 } }
  - { name: Running jump, question: drdplus jump, parameters: { form: libraries, speed: -3, athletics: 1, runUp: 5 } }
  - { name: Jump with too short a run-up, question: drdplus jump, parameters: { form: libraries, speed: 4, runUp: 4 } }
  - { name: Tracking, question: drdplus tracking, parameters: { senses: 1, practice: 2 } }
  - { name: Hunt for days of food, question: drdplus hunt, parameters: { knack: 3, time: 4, modifier: -62 } }
  - { name: Hunt from a usual yield, question: drdplus hunt, parameters: { knack: 3, time: 4, usualYield: 0.5 } }
  - name: Hunt for a good catch
    question: drdplus hunt
    parameters: { form: libraries, knack: 3, senses: 2, skill: 2, meals: 4, time: 3 }
  - { name: Opposed roll as printed, notation: 2k6+ + 1 vs. 2k6+ }
  - { name: Resisting magic, question: drdplus resist-magic, parameters: { will: 1, charisma: 6 } }
  - { name: Interrogation, question: drdplus interrogation, parameters: { intelligence: 3, will: 2 } }
  - { name: Singing, question: drdplus singing, parameters: { charisma: 3, against: 1 } }
  - {
      name: Trained singing,
      question: drdplus singing,
      parameters: { form: libraries, knack: 1, skill: 1, against: 3 },
    }
  - { name: Knowledge, question: drdplus knowledge, parameters: { intelligence: 0, difficulty: 3 } }
  - { name: Riddle, question: drdplus riddle, parameters: { intelligence: 3, minutes: 20 } }
  - { name: Treatment, question: drdplus treatment, parameters: { knack: 2 } }
  - { name: Fight roll, question: drdplus fight, parameters: { fight: 5, against: 3 } }
  - {
      name: Attack,
      question: drdplus attack,
      parameters: &blow { attack: 6, defense: 5, wounds: 6, armour: 3, helm: 1 },
    }
  - {
      name: Attack with head hits,
      question: drdplus attack,
      parameters: *blow,
      rules: { drdplus: { headHitMargin: 3 } },
    }
  - name: Long bow, far and untrained
    question: drdplus shot
    parameters: { weapon: long-bow, shooting: 2, strength: 5, skill: 1, distance: 11, size: 2, defense: 1 }
  - {
      name: Crossbow,
      question: drdplus shot,
      parameters: { weapon: light-crossbow, shooting: 1, strength: 3, defense: 3 },
    }
  - {
      name: Javelin,
      question: drdplus shot,
      parameters: { weapon: javelin, shooting: 1, strength: 2, defense: 3, distance: 3 },
    }
  - {
      name: Fall onto rock,
      question: drdplus fall,
      parameters: { height: 9, surface: rock, bodyWeight: 6, agility: 2, toughness: 1 },
    }
  - {
      name: Controlled jump,
      question: drdplus fall,
      parameters: { height: 10, controlled: true, bodyWeight: 6, agility: 0 },
    }
  - { name: Three wounds, question: drdplus wounds, parameters: { toughness: 3, will: 2, wound: [14, 5, 5] } }
  - { name: Fate by dice, question: drdplus fate, parameters: { fate: combination } }

  # The dwarf's armour and the elf's sword are too heavy for them, so that every malus counts.
  - name: Dwarf against elf
    question: drdplus duel
    parameters:
      rounds: 3
      first: &dwarf
        race: dwarf
        sex: male
        profession: fighter
        fate: exceptional
        increases: { Sil: 2, Obr: 1, Zrč: 2, Vol: 2, Int: 1, Chr: 1 }
        equipment: { weapon: axe, grip: both, armour: chainmail, helm: conical, weaponSkill: 1, armourSkill: 1 }
      second: &elf
        race: elf
        sex: female
        profession: fighter
        fate: exceptional
        increases: { Sil: 3, Obr: 0, Zrč: 2, Vol: 2, Int: 1, Chr: 1 }
        equipment: { weapon: hand-and-a-half-sword, weaponSkill: 0 }
  - name: Hobbits' stalemate
    question: drdplus duel
    # A low wound limit keeps all the rounds of a long duel quick to work out.
    rules: { drdplus: { limitOffset: 0 } }
    parameters:
      first: &hobbit
        race: hobbit
        sex: male
        profession: wizard
        fate: background
        increases: { Int: 1, Obr: 1, Zrč: 1 }
        equipment: { weapon: knife, shield: buckler, armour: padded }
      second: *hobbit
  - { name: Elf's beauty, notation: Krs + 2k6+ ~ 10, character: *elf }
  - { name: Dwarf's weight, notation: HmP + 2k6+ ~ 12, character: *dwarf }
