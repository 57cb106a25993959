format: 1
game: inchon
title: Twenty points, two halves of a turn
phase: combat
phases: 7
map:
  corners: [0101, 0805]
  terrain: {hill: [0701, 0801, 0105]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
  places: {inchon: [0103]}
  labels: {0103: Inchon}
control: {UN: [0103]}
units:
  - {id: 1/32, side: UN, hex: 0403, cf: 5, pr: 4, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
  - {id: 3/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
  - {id: 1/70, side: NKPA, hex: 0801, cf: 4, pr: 3, ma: 8}
script:
  - say: There are no aircraft counters. The UN starts each turn with **20 air points** on a track, and red never has any (12.1).
    question: {ask: air, expect: {left: 20}}
  - predict: Each point is worth one combat factor. No UN unit is near 1/70, and there is not a gun on the map. Can 12 points bombard it?
    units: [1/70]
    options:
      - {text: "Yes", right: true}
      - {text: "No, it is too far away", because: Air points have no range limit.}
      - {text: "No, they only add to guns", because: They may act alone.}
    say: Air points reach **any hex**, alone or with guns and ships (12.2). A roll of 5 shocks 1/70, and the track drops to 8.
    play: [{do: bombard, hexes: [0801], number: 12}, {roll: 5}]
    question: {ask: air, expect: {left: 8}}
  - say: The UN ends its half of the turn. In red's half, three battalions attack 1/32, with <from cf=12> against <from cf=5>.
    play: [done, done, {do: attack, units: [1/22, 2/22, 3/22], hexes: [0403]}]
  - predict: How many air points can the UN add to the defence?
    units: [1/32]
    options:
      - {text: "None: aircraft only attack", because: "Air points support a defence too (12.2C)."}
      - {text: The 8 that are left, right: true}
      - {text: A fresh 20, because: The track is refilled only when a new game turn begins.}
    say: "**One pool serves both halves** of the turn. The last 8 make it <from cf=12> against <from cf=13>, and red's <from cf=2:1> becomes <from cf=1:2>."
    play: [{do: support, number: 8}]
