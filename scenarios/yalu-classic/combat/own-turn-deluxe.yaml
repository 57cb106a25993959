format: 1
game: yalu
title: Back through a friend
turn: 7
side: Communist
phase: defensive-fire
show: [un-zones]
map:
  corners: [0101, 0705]
  terrain: {rough: [0201, 0302, 0202, 0605], mountain: [0101, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0403, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: ROK8, side: UN, nation: ROK, hex: 0303, cf: 4}
attacks:
  - {hexes: [0303], units: [112], kind: unsupplied}
script:
  - say: Now it is the **Communist** player-turn. Suppose that the ROK 8th's defensive fire drives the 112th back.
    units: [112]
  - predict: May it retreat north through the 113th, which stands in the ROK zone?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Classic rule.}
    say: A Communist unit holds its hex open against any zone but a US or UK one (8.2.5).
    question: {ask: retreat, unit: 112, path: [0402, 0401], expect: {open: true}}
