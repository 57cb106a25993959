format: 1
game: korea95
title: Open the base first
prompt: >-
  Raiders passed through Kimhae, 2028, and have left it in the North's hands. Get **25 US** onto the map in this phase.
like: korea95/reinforcements/pusan
control: {North: [2028]}
units:
  - {id: 53R ROK, side: South, type: semi-motorized, hex: 2025, cf: 8, ma: 12, reserve: true, replacement-cf: 4, origin: front-printed}
  - {id: 1 Abn, side: North, type: airborne-commando, size: brigade, hex: 2227, cf: 3, ma: 6, origin: stand-in}
waiting:
  - {by: air-base, turn: 6, unit: {id: 25 US, side: South, type: infantry, hex: 2028, cf: 11, ma: 6, service: us-army}}
exercise:
  goal:
    - {ask: unit, unit: 25 US, expect: {where: map}}
  solution: [{do: move, units: [53R ROK], hexes: [2026, 1926, 1927, 1928, 2028]}, {do: enter, hexes: [2028]}]
  rules: [16, 16.1]
  explain: >-
    Reinforcements enter at any time in the phase, so a base can be won back first. One of the two divisions must still
    move on.
  hints:
    - A base in the countryside belongs to whoever was there last.
    - Nothing says that reinforcements must enter before anyone moves.
  wrong:
    - play: [{do: enter, hexes: [1928]}]
      because: An Army division needs an air base, not a port (16.1).
    - play: [done]
      because: With no friendly base when the phase ends, the division is lost for good (§16).
