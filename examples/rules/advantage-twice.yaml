# Advantage means rolling twice and keeping the better die; disadvantage, the worse.
kostka: 1
script: |
  def hlidka.roll(edge) =
    if edge > 0 then best(2, hlidka.checkDie)
    else if edge < 0 then worst(2, hlidka.checkDie)
    else hlidka.checkDie
