format: 1
game: yalu
title: The coast road
free: true
show: [communist-zones]
map:
  corners: [0101, 1005]
  terrain: {sea: [0105-1005], mountain: [0301-0901], rough: [0302, 0402, 0502, 0602, 0702, 0802]}
  routes: {road: [[0203, 0303, 0403, 0503, 0603, 0703, 0803, 0903, 1003]]}
units:
  - {id: 5/1Mar, side: UN, nation: US, size: regiment, type: marine, hex: 0102, cf: 4}
  - {id: 7/3, side: UN, nation: US, size: regiment, hex: 1003, cf: 3}
  - {id: 79, side: Communist, nation: PVA, hex: 0701, cf: 4, army: 27}
  - {id: G1, side: Communist, nation: NKPA, type: guerrilla, hex: 0503, cf: 0, ma: 2}
script:
  - say: The Marines are nine hexes from the east edge, but they need only reach the road. The guerrilla on it blocks nothing.
    question: {ask: supply, unit: 5/1Mar, expect: {supplied: true}}
  - predict: The 79th comes down to 0702, beside the road. Are the Marines cut off?
    options:
      - {text: "Yes", right: true}
      - {text: "No, nobody is on the road", because: A zone of control is enough to cut it.}
    say: Its zone cuts the road at 0703. The open stretch now starts at 0803, seven hexes from the Marines.
    play: [{do: move, units: [79], hexes: [0702]}]
    question: {ask: supply, unit: 5/1Mar, expect: {supplied: false}}
  - say: A friendly unit **opens the zone hex that it stands in** (5.1.2). With the 7th in 0703, supply flows again.
    play: [{do: move, units: [7/3], hexes: [0903, 0803, 0703]}]
    question: {ask: supply, unit: 5/1Mar, expect: {supplied: true}}
