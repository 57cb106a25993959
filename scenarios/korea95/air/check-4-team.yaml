format: 1
game: korea95
title: A joint team?
prompt: The air roll this turn was **2**. Which of these attacks gets +1 as a joint air attack team?
side: South
phase: combat
phases: 1
turn: 6
air-roll: 2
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
  - {id: 1 Inf, side: North, type: infantry, hex: 0304, cf: 5, ma: 6}
  - {id: A/2, side: South, type: helicopter, size: brigade, hex: 0303, cf: 8, ma: 16, service: us-army, formation: 2, origin: stand-in}
  - {id: 1 MAW, side: South, type: helicopter, size: brigade, hex: 0204, cf: 7, ma: 16, service: us-marines, origin: stand-in}
  - {id: 1 Avn, side: South, type: helicopter, size: brigade, hex: 0305, cf: 6, ma: 13, origin: stand-in}
exercise:
  rules: [8.23]
  solution: [{do: attack, units: [A/2], hexes: [0304]}, {do: support, number: 1}]
  options:
    - text: 1 MAW, the Marines' helicopter, with three air points
      because: Only the US Army's A/2 and A/101 form teams (8.23).
    - text: A/2 and 1 Avn together, with no air point
      because: A team needs at least one air point (8.23).
    - {text: A/2 with one air point, right: true}
    - text: 1 Avn with two air points
      because: The South Korean helicopter forms no team (8.23).
  hints:
    - It takes a low air roll, the right helicopter and an aircraft.
