# DrD+ without the open ends.
kostka: 1
drdplus: { roll: 2k6 }
