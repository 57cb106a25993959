format: 1
game: yalu
title: Back on their feet
turn: 7
side: Communist
phase: movement
phases: 1
map:
  corners: [0101, 0806]
  terrain: {rough: [0101, 0102, 0601, 0702], mountain: [0701, 0801]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0301, cf: 5, army: 38, neutralized: true}
  - {id: 113, side: Communist, nation: PVA, hex: 0603, cf: 5, army: 38, neutralized: true, isolated: true}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0602, cf: 3}
  - {id: 23/2, side: UN, nation: US, size: regiment, hex: 0604, cf: 3}
script:
  - say: A **neutralized** unit has no zone and may not attack, though it still fires in defence. A second neutralization would destroy it.
    question: {ask: attack, attackers: [113], targets: [0604], expect: {legal: false}}
  - predict: The 113th is isolated as well. May it regroup?
    options:
      - {text: "Yes", because: That is the Classic rule.}
      - {text: "No", right: true}
    say: An isolated unit may not even try (9.2.1).
    question: {ask: regroup, unit: 113, expect: {legal: false}}
  - predict: The 112th regroups. When does its marker come off?
    options:
      - {text: After a morale roll, right: true}
      - {text: At once, because: That is the Classic rule.}
    say: It is only marked for now. It rolls in the Morale Phase, and may fail (15.4.1).
    play: [{do: regroup, units: [112]}]
  - say: It may neither move nor attack this turn.
    play: [{do: move, units: [112], hexes: [0302, 0303, 0304]}]
    refused: true
