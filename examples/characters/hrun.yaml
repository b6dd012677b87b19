kostka: 1
game: drdplus
name: Hrun
race: highlander
sex: male
profession: fighter
specialisation: barbarian
fate: exceptional
increases: { Sil: 2, Obr: 1, Zrč: 2, Vol: 2, Int: 1, Chr: 1 }
levelUps: [[Sil, Vol], [Sil, Zrč], [Obr, Vol], [Sil, Chr]]
background: { origin: 1, possession: 2, skills: 2 }
skills:
  Šplh: { rank: 1, type: physical }
equipment: { weapon: axe, grip: both, armour: hobnailed, helm: leather-cap, weaponSkill: 3, armourSkill: 1 }
experience: 120
