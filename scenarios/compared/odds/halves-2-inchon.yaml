format: 1
game: inchon
title: 8 against 5
map:
  corners: [0101, 0503]
units:
  - {id: Enemy, side: NKPA, hex: 0302, cf: 5, pr: 3, ma: 10}
  - {id: Ours, side: UN, hex: 0202, cf: 8, pr: 3, ma: 10}
script:
  - predict: Now 8 attacks 5. Which column is used?
    say: There is nothing between 1:1 and 2:1.
    question: {ask: attack, attackers: [Ours], targets: [0302], expect: {column: '1:1'}}
