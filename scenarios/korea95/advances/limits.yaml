format: 1
game: korea95
title: Beyond the river
map:
  corners: [4011, 4518]
  routes: {road: [[4514, 4414, 4314, 4214, 4114, 4014]]}
  places: {south-urban: [4014]}
  hexsides:
    river: [4211/4311, 4212/4311, 4212/4312, 4213/4312, 4213/4313, 4214/4313, 4214/4314, 4215/4314, 4215/4315,
      4216/4315, 4216/4316, 4217/4316, 4217/4317, 4218/4317, 4218/4318]
  terrain: {mountain: [4216, 4217]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 4315, cf: 5, ma: 6}
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 4315, cf: 2, ma: 16}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4215, cf: 4, ma: 6}
  - {id: 6 Bde, side: South, type: infantry, size: brigade, hex: 4214, cf: 4, ma: 6}
script:
  - say: Suppose that the stack in 4315 gets a **DE** on 5 Bde. It may cross the unbridged river **into the defending hex**, and go on for two more hexes, right past 6 Bde.
    question: {ask: advance, unit: 4 Inf, path: [4215, 4114, 4113], attackers: [4 Inf, 1 Tk], target: 4215, result: DE, expect: {legal: true}}
  - predict: Could it instead go to 4215 and 4216, and then back over the river to 4316?
    options:
      - {text: "Yes, it has three hexes", because: The distance is fine. The river is not.}
      - {text: "No", right: true}
    say: Any other unbridged river stops an advance (7.83).
    question: {ask: advance, unit: 4 Inf, path: [4215, 4216, 4316], attackers: [4 Inf, 1 Tk], target: 4215, result: DE, expect: {legal: false}}
  - say: The cost of terrain does not matter, but **prohibited** terrain does. The infantry could enter the mountains, and the tanks cannot.
    question: {ask: advance, unit: 1 Tk, path: [4215, 4216], attackers: [4 Inf, 1 Tk], target: 4215, result: DE, expect: {legal: false}}
  - predict: Suppose instead an **AR**, which drives the attackers out of 4315. The defenders may advance. Can 6 Bde follow as a second echelon?
    options:
      - {text: "Yes", because: Only attackers have a second echelon.}
      - {text: "No", right: true}
    say: When the defender wins, only the units in the **defending hex** advance (7.81).
    question: {ask: advance, unit: 6 Bde, path: [4215], attackers: [4 Inf, 1 Tk], target: 4215, result: AR, expect: {legal: false, cites: 7.81}}
    units: [6 Bde]
