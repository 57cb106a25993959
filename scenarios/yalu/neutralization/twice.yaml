format: 1
game: yalu
title: Two strikes
turn: 7
side: UN
phase: bombardment
phases: 1
show: [communist-zones]
map:
  corners: [0101, 0705]
  terrain: {rough: [0101, 0201, 0601, 0701, 0702]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0403, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0404, cf: 10}
  - {id: ART1, side: UN, nation: US, type: artillery, size: battalion, hex: 0404, cf: 2}
script:
  - say: The guns shell the 112th and roll a 2. It is neutralized and its zone goes, but it does not retreat.
    play: [{do: bombard, units: [ART1], hexes: [0403]}, {roll: 2}]
  - predict: Two air units hit the same hex, with the same result. What happens to the 112th?
    options:
      - {text: Nothing more, because: Neutralizations add up.}
      - {text: It retreats, because: Bombardment never moves a unit.}
      - {text: It is eliminated, right: true}
    say: A second neutralization, from any cause, eliminates a unit (14.3).
    play: [{do: bombard, hexes: [0403], number: 2}, {roll: 2}]
    question: {ask: unit, unit: 112, expect: {on-map: false}}
