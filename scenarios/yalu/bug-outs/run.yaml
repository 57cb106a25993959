format: 1
game: yalu
title: Getting out in time
side: Communist
phase: bug-out
phases: 2
show: [communist-zones]
map:
  corners: [0101, 0807]
  terrain: {rough: [0201, 0302, 0602, 0701], mountain: [0101, 0301, 0401]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3}
  - {id: ROK7, side: UN, nation: ROK, hex: 0202, cf: 4}
  - {id: RT, side: UN, nation: Thailand, size: battalion, hex: 0603, cf: 1}
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0504, cf: 5, army: 38}
script:
  - predict: The Chinese have moved, and three UN units are in their zones. Which may run before the attacks are declared?
    options:
      - {text: All three, because: Two kinds of unit may not.}
      - {text: The ROK division and the US regiment, because: Nationality matters as well as size.}
      - {text: Only the US regiment, right: true}
    say: ROK units and battalions never **bug out**, and nor do neutralized units (9.4.1).
    question: {ask: bug-out, unit: ROK7, expect: {legal: false}}
  - say: The 9th heads for its supply edge. Zones do not stop it, but in 0404 the 113th may fire (9.4.3).
    play: [{do: bug-out, units: [9/2], hexes: [0404, 0405, 0406, 0407]}]
  - say: "Fire at a bug-out is **doubled**: <from cf=10> against <from cf=3> is <from cf=3:1>. An 8 misses, and the 9th runs on."
    play: [{do: fire, units: [113], hexes: [0404]}, {roll: 8}]
  - predict: The 9th has got away without a scratch. What state is it in?
    options:
      - {text: Neutralized, right: true}
      - {text: Good order, because: Running always has a price.}
    say: Every unit that bugs out ends **neutralized** (9.4.8).
    play: [next]
    question: {ask: unit, unit: 9/2, expect: {hex: 0407, neutralized: true}}
  - say: Then Communists next to the empty hex may advance into it (9.4.9). They can still attack this turn, even those that fired.
    play: [{do: advance, units: [112], hexes: [0403]}]
