format: 1
game: korea95
title: No roads at all
side: South
phase: movement
phases: 1
map:
  corners: [4011, 4518]
  places: {south-urban: [4011], landing-area: [4317], deep-coast: [4017-4517]}
  terrain: {sea: [4018-4518], mountain: [4212, 4213, 4112, 4312]}
units:
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4412, cf: 11, ma: 12}
  - {id: 1 Avn, side: South, type: helicopter, size: brigade, hex: 4114, cf: 6, ma: 13}
  - {id: 2 ROK, side: South, type: semi-motorized, hex: 4114, cf: 11, ma: 12}
  - {id: 1 Mar, side: South, type: marine, hex: 4414, cf: 9, ma: 6}
  - {id: Navy, side: South, type: naval, hex: 4317, cf: 8, ma: 0, range: 2}
  - {id: 4 Inf, side: North, type: infantry, hex: 4113, cf: 5, ma: 6}
script:
  - say: 1 ROK has no line. As its Movement Phase starts, its <counter 1 ROK ma=12> MP are halved.
    question: {ask: allowance, unit: 1 ROK, expect: {mp: 6}}
  - say: From turn 2, the South may supply **one stack a turn by air**, in its Movement Phase or in either Combat Phase (6.41). It costs no air points, and lasts for the rest of the turn wherever those units go.
    play: [{do: air-supply, hexes: [4412]}]
    question: {ask: allowance, unit: 1 ROK, expect: {mp: 12}}
  - predict: 2 ROK has no road either, and an enemy stands between it and the town. It is stacked with a helicopter. Is it supplied?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: A helicopter's supply passes over enemies and any terrain.}
    say: A **helicopter** is supplied by any source within its radius, or by an ordinary line. It then supplies all that is stacked with it (6.42).
    question: {ask: supply, unit: 2 ROK, expect: {supplied: true}}
  - say: "**Marines** may trace up to four hexes to a landing area that holds the naval unit (6.43). No other troops may."
    question: {ask: supply, unit: 1 Mar, expect: {supplied: true}}
