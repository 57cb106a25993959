format: 1
game: yalu
title: Living off the enemy
turn: 7
side: Communist
phase: assault
phases: 2
asp: 0
attacks: [{hexes: [0403], units: [112, 113, 114]}]
map:
  corners: [0101, 0705]
  terrain: {rough: [0302, 0202, 0601], mountain: [0101, 0201]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
script:
  - predict: The last ASP has gone on this attack. A roll of 3 destroys the ROK division. Does that earn a point?
    options:
      - {text: "Yes, at once", because: Somebody has to go and collect it.}
      - {text: Not yet, right: true}
    say: Destroying it is only half of the condition.
    play: [{do: fire, units: [112, 113, 114], hexes: [0403]}, {roll: 3}, next]
    question: {ask: tracks, expect: {asp: 0}}
  - say: "**Advancing** into its hex earns 1 ASP. A US division would be worth 2 (11.2.3, 11.2.4)."
    play: [{do: advance, units: [112]}]
    question: {ask: tracks, expect: {asp: 1}}
