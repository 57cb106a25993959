format: 1
game: inchon
title: The rulebook's example
side: NKPA
phase: combat
air-points: 0
map:
  corners: [0101, 0805]
  terrain: {hill: [0601, 0701, 0801]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
  places: {inchon: [0103]}
  labels: {0103: Inchon}
control: {UN: [0103]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0403, cf: 4, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0403, cf: 4, pr: 3, ma: 8}
  - {id: 3/22, side: NKPA, hex: 0403, cf: 4, pr: 3, ma: 8}
  - {id: 1/18 Arty, side: NKPA, type: artillery, hex: 0602, cf: 4, pr: 2, ma: 8, range: 4}
  - {id: 2/18 Arty, side: NKPA, type: artillery, hex: 0603, cf: 4, pr: 2, ma: 8, range: 4}
  - {id: 3/18 Arty, side: NKPA, type: artillery, hex: 0604, cf: 4, pr: 2, ma: 8, range: 4}
script:
  - say: Red attacks three Marine battalions, with **<from cf=12> factors** of artillery in support. The result is <result=2/0>.
    play: [{do: attack, units: [1/22, 2/22, 3/22], hexes: [0303]}, {do: support, units: [1/18 Arty, 2/18 Arty, 3/18 Arty]}, {roll: 3}]
  - predict: Red will pay with two steps. The table did nothing to the Marines. Must they check for shock?
    hexes: [0303]
    options:
      - {text: "Yes", right: true}
      - {text: "No, 0 means no effect", because: The shells still fell.}
    say: Support of 10 or more forces a shock check **after** the battle, whatever its result (11.6).
    play: [{do: lose, units: [1/22]}, {do: lose, units: [2/22]}]
  - predict: Red rolls 3, 5 and 6. Each battalion has PR <from pr=5>. How many are shocked?
    options:
      - {text: One, right: true}
      - {text: Two, because: A 5 does not beat PR <from pr=5>.}
    say: Only the 6 beats PR <from pr=5>. The marker stays on 3/5 until the **end of the UN's next player-turn**, so it moves and fights that turn at half (11.7E).
    play: [{roll: 3}, {roll: 5}, {roll: 6}]
