format: 1
game: yalu
title: At any price
turn: 2
side: Communist
phase: designation
phases: 4
map:
  corners: [0101, 0706]
  terrain: {rough: [0302, 0202, 0601], mountain: [0101, 0201]}
units:
  - {id: 115, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 39}
  - {id: 116, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 39}
  - {id: 117, side: Communist, nation: PVA, hex: 0504, cf: 5, army: 39}
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10}
script:
  - say: An ordinary attack on the US 2nd would be just <from cf=3:2>, after its defensive fire. The 39th Army declares a **human wave**.
    play: [{do: human-wave, units: [115, 116, 117], hexes: [0403]}]
  - predict: May the US 2nd fire at the wave first?
    options:
      - {text: "Yes, as always", because: Few units can stand against a wave.}
      - {text: "No", right: true}
    say: Until Ridgway arrives, only the Marines and the British brigades may (10.9.4).
    question: {ask: attack, attackers: [US2], targets: [0504], kind: defensive-fire, against: human-wave, expect: {legal: false}}
  - predict: The wave is doubled, to <from cf=3:1>. It rolls <roll=7>, an <result=NR>, and the surrounded division is destroyed. What becomes of the winners?
    options:
      - {text: All three are eliminated, right: true}
      - {text: They advance, because: Nobody is left to advance.}
    say: Win or lose, **every unit in the wave is eliminated** (10.9.6). Only one that defensive fire had neutralized would be spared.
    play: [done, {do: fire, units: [115, 116, 117], hexes: [0403]}, {roll: 7}, next]
