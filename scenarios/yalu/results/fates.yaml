format: 1
game: yalu
title: Three NRs
turn: 7
side: Communist
phase: assault
phases: 2
attacks:
  - {hexes: [0203], units: [112, 113]}
  - {hexes: [0503], units: [118, 119]}
  - {hexes: [0803], units: [79, 80]}
map:
  corners: [0101, 0905]
  terrain: {rough: [0101, 0301, 0401, 0701], sea: [0901-0905]}
  places: {port: [0803]}
  labels: {0803: Wonsan}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0203, cf: 3, neutralized: true}
  - {id: 112, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38}
  - {id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0503, cf: 3}
  - {id: 118, side: Communist, nation: PVA, hex: 0502, cf: 5, army: 40}
  - {id: 119, side: Communist, nation: PVA, hex: 0504, cf: 5, army: 40}
  - {id: Won, side: UN, nation: US, type: garrison, size: battalion, hex: 0803, cf: 2, ma: 0}
  - {id: 79, side: Communist, nation: PVA, hex: 0802, cf: 4, army: 27}
  - {id: 80, side: Communist, nation: PVA, hex: 0802, cf: 4, army: 27}
script:
  - say: The US 9th is neutralized already. A second neutralization destroys it, though the way south is open.
    play: [{do: fire, units: [112, 113], hexes: [0203]}, {roll: 7}, done]
  - say: The Turks are fresh, but two divisions on **opposite sides** cover all six hexes round them. They are destroyed too.
    play: [{do: fire, units: [118, 119], hexes: [0503]}, {roll: 7}, done]
  - predict: The Wonsan garrison cannot move at all. What does an NR do to it?
    options:
      - {text: "Destroys it, as it cannot retreat", because: Garrisons have an exception.}
      - {text: Neutralizes it where it stands, right: true}
    say: A garrison never retreats. It is neutralized, and still holds the city (10.3.3).
    play: [{do: fire, units: [79, 80], hexes: [0803]}, {roll: 7}, next]
    question: {ask: unit, unit: Won, expect: {hex: 0803, neutralized: true}}
