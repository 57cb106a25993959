format: 1
game: yalu
title: What the guns change
prompt: The 9th, with a combat factor of <counter 9/2 cf=3>, assaults NK5 in clear terrain. The artillery in its hex, with a factor of <counter ART1 cf=2>, supports it. What is the firing strength?
turn: 7
side: UN
phase: designation
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3}
  - {id: ART1, side: UN, nation: US, type: artillery, size: battalion, hex: 0403, cf: 2}
  - {id: NK5, side: Communist, nation: NKPA, hex: 0402, cf: 2}
questions:
  - {ask: attack, attackers: [9/2], targets: [0402], support: [ART1], expect: {attack: 3}}
exercise:
  key: attack
  rules: [10.2.3, 12.1.3, 12.1]
  hints:
    - Support works on something other than the odds.
  wrong:
    - answer: 5
      because: Support comes off the roll, and adds no strength (10.2.3).
