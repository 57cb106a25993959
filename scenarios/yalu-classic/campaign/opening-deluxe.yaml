format: 1
game: yalu
title: Cut off from the start
turn: 1
side: Communist
phase: supply
phases: 3
show: [un-zones]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0403, 0503, 0502], rough: [0303, 0302, 0504, 0601]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0403, cf: 5, army: 38}
  - {id: ROK6, side: UN, nation: ROK, hex: 0402, cf: 4}
  - {id: US3, side: UN, nation: US, hex: 0404, cf: 10}
script:
  - say: It is the first turn, and the 112th has begun the game with no supply line.
    units: [112]
  - predict: How many of its <from ma=6> MP may it use this turn?
    options:
      - {text: <from ma=3>, because: That is the Classic rule.}
      - {text: <from ma=6>, right: true}
    say: Deluxe skips the first Supply Phase, and everyone starts in supply (21.5). The turn's guerrilla comes on, and nobody is marked.
    play: [{do: place, hexes: [0701]}]
    question: {ask: unit, unit: 112, expect: {isolated: false, allowance: 6}}
