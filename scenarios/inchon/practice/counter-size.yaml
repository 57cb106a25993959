format: 1
game: inchon
title: The mark on top
prompt: Look at the mark above the symbol of the tanks, 1/42. What **size** of unit is it?
map: {corners: [0101, 0403]}
units:
  - {id: 1/42, side: NKPA, type: armor, size: company, hex: 0202, cf: 2, pr: 3, ma: 12}
  - {id: 1/22, side: NKPA, hex: 0302, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: counter, unit: 1/42, expect: {size: company}}
exercise:
  rules: [2.6]
  key: size
  explain: One stroke is a company, two a battalion and three a regiment.
  hints:
    - The more strokes, the bigger the unit. 1/22 is a battalion.
  wrong:
    - answer: battery
      because: A battery has the same mark, but is a unit of guns.
    - answer: battalion
      because: A battalion has two strokes, like 1/22.
    - answer: regiment
      because: A regiment has three strokes.
