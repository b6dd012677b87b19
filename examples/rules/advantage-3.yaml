# Advantage and disadvantage are worth 3, not 5.
kostka: 1
hlidka: { advantage: 3, disadvantage: 3 }
