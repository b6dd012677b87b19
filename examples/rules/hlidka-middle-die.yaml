# Roll three k10 and take the middle one: the highest with advantage, and the lowest with disadvantage.
kostka: 1
script: |
  def hlidka.roll(edge) = pool(3k10)[2 - edge]
