format: 1
game: yalu
title: Read the table
prompt: The 112th and 113th assault at <from cf=2:1>, and the mountain adds <chart terrain mountain assault=2>. On our table that column gives D up to <from combat=3>, and NR up to <from combat=6>. The dice show 5. What is the result?
turn: 7
keeps: [combat, terrain]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0403, 0503], rough: [0303, 0504]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
questions:
  - {ask: attack, attackers: [112, 113], targets: [0403], roll: 5, expect: {result: none}}
exercise:
  key: result
  rules: [10.2.2, 10.2]
  hints:
    - Modify the roll before you read the row.
  wrong:
    - answer: NR
      because: That is the row for 5. The mountain makes it <from terrain=7> (10.2.2).
    - answer: D
      because: The modifier is added, and a high roll is bad for the firer (10.2.2).
