format: 1
game: korea95
title: Block the road
prompt: >-
  The dice will be kind. In this phase, put one brigade on the road at **0304** and another in the hills at **0107**.
like: korea95/infiltration/air
dice: [1, 1]
units:
  - {id: 1 Para, side: North, type: parachute-recon, size: brigade, hex: 0606, cf: 1, ma: 6, origin: stand-in}
  - {id: 2 Para, side: North, type: parachute-recon, size: brigade, hex: 0603, cf: 1, ma: 6, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0504, cf: 5, ma: 6}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0404, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
exercise:
  goal:
    - {ask: unit, unit: 1 Para, expect: {hex: 0304}}
    - {ask: unit, unit: 2 Para, expect: {hex: 0107}}
  solution: [{do: airborne, units: [1 Para]}, {roll: 1}, {do: descend, hexes: [0304]}, {do: pre-war, units: [2 Para], hexes: [0107]}]
  rules: [12.4, 12.5]
  guides: false
  explain: Only the brigade at the air base can fly, and airborne infiltration comes before pre-war.
  hints:
    - 0304 is open terrain. Which method reaches that, and who can use it?
    - The methods are taken in order, with pre-war infiltration last.
  wrong:
    - play: [{do: pre-war, units: [2 Para], hexes: [0304]}]
      because: Pre-war infiltration needs rugged or mountain terrain (12.5).
    - play: [{do: airborne, units: [2 Para]}]
      because: Airborne infiltration starts at an air base (12.4).
    - play: [{do: pre-war, units: [2 Para], hexes: [0107]}, {do: airborne, units: [1 Para]}]
      because: Pre-war infiltration is the last step of the phase, so fly first (§3).
