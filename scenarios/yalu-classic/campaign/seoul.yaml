format: 1
game: yalu-classic
title: The last week of May
turn: 26
weather: overcast
free: true
show: [victory]
control: {UN: [0404]}
map:
  corners: [0101, 0806]
  terrain: {sea: [0104-0106, 0205-0206], rough: [0601, 0701, 0702, 0803, 0704], mountain: [0801]}
  routes: {parallel: [[0102, 0202, 0302, 0402, 0502, 0602, 0702, 0802]]}
  places: {city: [0404], seoul: [0404], south-of-parallel: [0103, 0203, 0204, 0303-0806], red-dot: [0103, 0203, 0204]}
  labels: {0404: Seoul}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0403, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0403, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0403, cf: 5, army: 38}
  - {id: 115, side: Communist, nation: PVA, hex: 0603, cf: 5, army: 39}
  - {id: 116, side: Communist, nation: PVA, hex: 0603, cf: 5, army: 39}
  - {id: 117, side: Communist, nation: PVA, hex: 0603, cf: 5, army: 39}
  - {id: 118, side: Communist, nation: PVA, hex: 0503, cf: 5, army: 40}
  - {id: 119, side: Communist, nation: PVA, hex: 0503, cf: 5, army: 40}
  - {id: 120, side: Communist, nation: PVA, hex: 0203, cf: 5, army: 40}
  - {id: G1, side: Communist, nation: NKPA, hex: 0305, type: guerrilla}
script:
  - say: Eight supplied divisions stand south of the 38th Parallel, for <from cf=40> factors. The 120th is on a red dot, and is left out. Without Seoul they need **72** (§3).
    question: {ask: victory, expect: {points: 40, winner: UN}}
  - predict: The UN has left Seoul empty, and a guerrilla walks in. Whose city is it?
    options:
      - {text: Still the UN's, right: true}
      - {text: The Communists', because: Guerrillas never take a city.}
    say: A city belongs to the side whose troops were there last, and guerrillas are not counted (§19).
    play: [{do: move, units: [G1], hexes: [0404]}]
    question: {ask: hex, hex: 0404, expect: {control: UN}}
  - say: "The 112th takes the city. Control is not enough for victory, though: that needs **two** divisions standing in it."
    play: [{do: move, units: [112], hexes: [0404]}]
    question: {ask: victory, expect: {winner: UN}}
  - say: With the 113th there too, **36** factors are enough, if they are all still in place when May IV ends.
    play: [{do: move, units: [113], hexes: [0404]}]
    question: {ask: victory, expect: {points: 40, winner: Communist}}
