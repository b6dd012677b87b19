# Hlídka checks on a bell curve.
kostka: 1
hlidka: { checkDie: 2k6 }
