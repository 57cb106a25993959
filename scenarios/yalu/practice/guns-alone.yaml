format: 1
game: yalu
title: Guns with no escort
prompt: The artillery, with a support factor of <counter ART1 cf=2>, is alone in 0403 when the 112th attacks. With what strength does it defend?
turn: 7
side: Communist
phase: designation
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: ART1, side: UN, nation: US, type: artillery, size: battalion, hex: 0403, cf: 2}
questions:
  - {ask: attack, attackers: [112], targets: [0403], expect: {defence: 2}}
exercise:
  key: defence
  rules: [12.1.6]
  hints:
    - It has only one number to use.
  wrong:
    - answer: 0
      because: Alone, it defends with its support factor (12.1.6).
    - answer: 1
      because: Its whole support factor counts (12.1.6).
