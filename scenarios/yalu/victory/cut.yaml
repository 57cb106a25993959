format: 1
game: yalu
title: The last move
turn: 25
weather: overcast
free: true
show: [communist-supply]
map:
  corners: [0101, 0806]
  terrain: {sea: [0101-0206], rough: [0601, 0701, 0702, 0803, 0704], mountain: [0801]}
  routes: {parallel: [[0302, 0402, 0502, 0602, 0702, 0802]]}
  places: {city: [0405], seoul: [0405], south-of-parallel: [0303-0806]}
  labels: {0405: Seoul}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0405, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0405, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0405, cf: 5, army: 38}
  - {id: 115, side: Communist, nation: PVA, hex: 0505, cf: 5, army: 39}
  - {id: 116, side: Communist, nation: PVA, hex: 0505, cf: 5, army: 39}
  - {id: 117, side: Communist, nation: PVA, hex: 0505, cf: 5, army: 39}
  - {id: 118, side: Communist, nation: PVA, hex: 0406, cf: 5, army: 40}
  - {id: 119, side: Communist, nation: PVA, hex: 0406, cf: 5, army: 40}
  - {id: US2, side: UN, nation: US, hex: 0702, cf: 10}
  - {id: US3, side: UN, nation: US, hex: 0802, cf: 10}
script:
  - say: The Communists have Seoul and <from cf=40> factors, but they have left nobody to guard the way home.
    question: {ask: victory, expect: {points: 40, winner: Communist}}
  - predict: One US division drives across their rear to 0402, and the other to 0702. How many factors still count?
    options:
      - {text: All <from cf=40>, because: Only supplied units count.}
      - {text: Half of them, because: Isolation halves them in combat. For victory they are left out.}
      - {text: None, right: true}
    say: UN zones now run from the sea to the map's edge, and the whole army is out of supply (20.2).
    play: [{do: move, units: [US2], hexes: [0602, 0502, 0402]}, {do: move, units: [US3], hexes: [0702]}]
    question: {ask: victory, expect: {points: 0, winner: UN}}
