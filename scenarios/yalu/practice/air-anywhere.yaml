format: 1
game: yalu
title: Far from any airfield
prompt: The 9th attacks NK5, far from any UN city or port. May an air unit support it?
turn: 7
side: UN
phase: designation
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0203, cf: 3}
  - {id: NK5, side: Communist, nation: NKPA, hex: 0202, cf: 2}
questions:
  - {ask: attack, attackers: [9/2], targets: [0202], air: 1, expect: {legal: true}}
exercise:
  key: legal
  rules: [12.3.3]
  hints:
    - Ships have a range. Do aircraft?
  wrong:
    - answer: false
      because: Aircraft reach any hex on the map (12.3.3).
