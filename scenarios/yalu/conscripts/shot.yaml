format: 1
game: yalu
title: Tipping the odds
turn: 7
side: Communist
phase: assault
phases: 1
map:
  corners: [0101, 0706]
  terrain: {rough: [0101, 0201, 0302, 0601], mountain: [0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: C1, side: Communist, nation: PVA, type: conscript, hex: 0402, cf: 2}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
attacks:
  - {hexes: [0403], units: [112, 113, C1], kind: supplied}
script:
  - say: The two divisions alone have <from cf=10> against <from cf=4>, which is <from cf=2:1>.
    question: {ask: attack, attackers: [112, 113], targets: [0403], expect: {column: "2:1"}}
  - say: The conscript makes it <from cf=12> against <from cf=4>, a whole column better.
    play: [{do: fire, units: [112, 113, C1], hexes: [0403]}]
  - predict: The roll is an 8, which does nothing. What becomes of the conscript?
    options:
      - {text: "It stays, since nobody was hit", because: The result does not matter.}
      - {text: It goes to the dead pile, because: Conscripts never do (17.1).}
      - {text: It returns to the pool, right: true}
    say: It has had its one shot, and must be drafted afresh (17.6).
    play: [{roll: 8}, next]
    question: {ask: tracks, expect: {dead: 0}}
