format: 1
game: inchon
title: An attack thrown back
side: NKPA
phase: combat
air-points: 0
map:
  corners: [0101, 0805]
  terrain: {hill: [0501, 0601, 0405]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
  places: {inchon: [0103]}
  labels: {0103: Inchon}
control: {UN: [0103]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0403, cf: 4, pr: 3, ma: 8}
script:
  - say: Red attacks at <from cf=1:2> and gets *<result=*2/0>**. Attackers pay just as defenders do, and 1/22 runs two hexes.
    play: [{do: attack, units: [1/22], hexes: [0303]}, {roll: 1}, fall-back, {do: retreat, units: [1/22], hexes: [0503, 0603]}]
  - predict: It is red's turn, but the Marines have won. May they advance?
    units: [1/5]
    options:
      - {text: "No, only attackers advance", because: A defender whose own result is 0 may too.}
      - {text: "Yes, one hex", right: true}
      - {text: "Yes, two hexes", because: The second hex is for attackers only.}
    say: A defender with a result of **0** may take the hex that the attacker left, and never goes further (10.17).
    play: [{do: advance, units: [1/5], hexes: [0403]}]
