format: 1
game: korea95
title: It comes back behind you
prompt: Move the two divisions, and end movement. Leave the city empty, then go back and leave a garrison.
turn: 3
side: North
phase: movement
phases: 1
show: [militia]
map:
  corners: [0101, 0608]
  terrain: {broken: [0301, 0302, 0307, 0401, 0408, 0502, 0507], rugged: [0501, 0508]}
  hexsides:
    mdl: [0501/0401, 0501/0402, 0502/0402, 0502/0403, 0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405,
      0505/0406, 0506/0406, 0506/0407, 0507/0407, 0507/0408, 0508/0408]
  routes:
    road: [[0604, 0504, 0404, 0304, 0204, 0104], [0202, 0203, 0204, 0205, 0206, 0207], [0602, 0603, 0604, 0605, 0606, 0607]]
  places: {north-korea: [0501-0608], north-entry: [0602, 0604, 0607], south-urban: [0104], south-city: [0304]}
markers: {no-militia: [0304]}
units:
  - {id: 1 Inf, side: North, type: infantry, hex: 0304, cf: 5, ma: 6}
  - {id: 3R, side: North, type: infantry, hex: 0604, cf: 3, ma: 6, reserve: true, origin: stand-in}
script:
  - say: >-
      1 Inf has taken the city, whose militia is gone while it stays. Now it marches on, drawing supply along the road
      behind it.
    play: [{do: move, units: [1 Inf], hexes: [0204, 0103]}]
    question: {ask: supply, unit: 1 Inf, expect: {supplied: true}}
  - predict: The North ends its Movement Phase with the city empty. What happens there?
    options:
      - text: Nothing, since the North was there last
        because: That holds for a port or base in the countryside, not for a town.
      - {text: The militia returns, right: true}
    say: A town left empty at the end of the enemy's Movement Phase **regains its militia**, any number of times (13.1).
    play: [done]
  - say: And militia blocks a road like any unit. 1 Inf is cut off, and the city must be taken all over again.
    question: {ask: supply, unit: 1 Inf, expect: {supplied: false}}
