format: 1
game: yalu-classic
title: A unit under attack on the first turn rolls for surprise
turn: 1
phase: designation
charts:
  surprise: |
    unit,division,smaller
    rok,4,4
units:
  - {id: a, side: Communist, hex: 0403, cf: 5}
  - {id: x, side: UN, nation: ROK, hex: 0404, cf: 4}
questions:
  - {ask: surprise, unit: x, expect: {needs: 4}}
script:
  - say: A roll equal to the table's number is a surprise.
    play: [{do: attack, units: [a], hexes: [0404]}, done, {roll: 4}]
    question: {ask: unit, unit: x, expect: {surprised: true}}
