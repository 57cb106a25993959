format: 1
game: korea95
title: No town is empty
side: North
phase: movement
phases: 5
air-points: 0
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
units:
  - {id: 1 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
script:
  - say: >-
      Every town has a **militia** with no counter: **1** in a city such as 0304, and **2** in an urban hex such as 0104
      (§13).
    hexes: [0304, 0104]
  - predict: No South counter is in sight. Can 1 Inf march into the city?
    options:
      - text: "Yes"
        because: Militia holds a hex just as a unit does.
      - {text: "No", right: true}
    say: Militia occupies its hex like a unit. The only way in is to fight (13.1).
    play: [{do: move, units: [1 Inf], hexes: [0304]}]
    refused: true
  - say: >-
      So the North must wait for its Combat Phase, and attacks at <from cf=10> against 1. The militia never attacks, and takes up
      no stacking room.
    play: [done, {do: attack, units: [1 Inf, 2 Inf], hexes: [0304]}]
  - predict: The result will be <result=D2>, a retreat of two hexes. Where does the militia go?
    options:
      - text: Two hexes back
        because: Militia never leaves its town.
      - {text: It is eliminated, right: true}
      - text: It stays and holds the city
        because: Any defender's retreat removes it.
    say: Any retreat result **eliminates** militia, and so do AX and DE (13.2).
    play: [{roll: 2}, next]
  - say: The winners advance as after any combat.
    play: [{do: advance, units: [1 Inf], hexes: [0304, 0204]}]
