# Values may be Czech too.
kostka: 1
game: drdplus
name: Dobrava
race: člověk
sex: žena
profession: bojovník
specialisation: rytíř
fate: výjimečné vlastnosti
increases: { Sil: 2, Obr: 1, Zrč: 1, Vol: 3, Int: 1, Chr: 1 }
levelUps: [[Sil, Vol], [Obr, Zrč], [Sil, Vol], [Sil, Int]]
background: { origin: 2, possession: 1, skills: 2 }
equipment:
  weapon: tesák
  shield: střední štít
  armour: kroužková zbroj
  helm: konická helma
  weaponSkill: 3
  shieldSkill: 3
  armourSkill: 1
