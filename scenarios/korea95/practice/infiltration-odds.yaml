format: 1
game: korea95
title: No sure thing
prompt: 1 Cdo tunnels into 0404 on turn 2, when our table needs a <from infiltration=3> or less. It rolls a **5**. What becomes of it?
like: korea95/infiltration/check-1-where
phases: 1
markers: {}
units:
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 0504, cf: 3, ma: 6, origin: stand-in}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0404, cf: 11, ma: 12}
exercise:
  rules: [12]
  solution: [{do: tunnel, units: [1 Cdo], hexes: [0404]}, {roll: 5}]
  options:
    - {text: It is eliminated, right: true}
    - text: "It stays in 0504, and may try again next turn"
      because: A failed attempt costs the unit (12.13).
    - text: "It gets in, but attacks at half strength"
      because: There is no partial success (12.13).
  hints:
    - Every kind of infiltration stakes the same thing.
