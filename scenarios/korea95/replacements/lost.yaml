format: 1
game: korea95
title: Eliminated, but not for good
turn: 3
side: North
phase: combat
phases: 1
air-points: 0
map:
  corners: [0101, 0608]
  terrain: {broken: [0301, 0302, 0307, 0401, 0408, 0502, 0507], rugged: [0501, 0508]}
  hexsides:
    mdl: [0501/0401, 0501/0402, 0502/0402, 0502/0403, 0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405,
      0505/0406, 0506/0406, 0506/0407, 0507/0407, 0507/0408, 0508/0408]
  routes:
    road: [[0604, 0504, 0404, 0304, 0204, 0104], [0202, 0203, 0204, 0205, 0206, 0207], [0602, 0603, 0604, 0605, 0606, 0607]]
  places: {north-korea: [0501-0608], north-entry: [0602, 0604, 0607], south-urban: [0104]}
units:
  - {id: 1 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
  - {id: 3 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
  - {id: 4 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
  - {id: 6 Tk, side: North, type: armor, size: brigade, hex: 0305, cf: 2, ma: 16}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0304, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
script:
  - say: It is turn 3. Tanks lead an attack on 1 ROK, and roll a DE.
    play: [{do: attack, units: [6 Tk, 1 Inf, 2 Inf, 3 Inf, 4 Inf], hexes: [0304]}, {roll: 6}]
  - say: >-
      A **South Korean division** may come back, if it had a **supply line** and could have **retreated one hex**
      (15.1). That holds though a DE allows no retreat. 1 ROK had both.
    play: [next]
  - predict: The South rolls for it, and gets a 2. On which turn does it return?
    options:
      - text: Turn 2
        because: The die counts turns from now.
      - text: Turn 5
        because: Add 1 to the die.
      - {text: Turn 6, right: true}
    say: >-
      The wait is **the die plus 1** (15.2): three turns from turn 3. It returns on its weaker back, as a
      **replacement**, and only once (§15).
    play: [{roll: 2}]
