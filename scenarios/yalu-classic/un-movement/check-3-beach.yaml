format: 1
game: yalu-classic
title: Off the beach
prompt: The weather die was a 3, and your next roll will be a 5. Get the 38th Regiment off the map by sea.
like: yalu-classic/un-movement/rear
phases: 1
weather-roll: 3
dice: [5]
units:
  - {id: 38/2, side: UN, nation: US, size: regiment, hex: 0204, cf: 3}
  - {id: 112, side: Communist, nation: PVA, hex: 0304, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0305, cf: 5, army: 38}
exercise:
  goal:
    - {ask: unit, unit: 38/2, expect: {on-map: false}}
    - {ask: zoc, side: UN, expect: {hexes: []}}
  solution: [{do: evacuate, units: [38/2]}, {roll: 5}]
  rules: [28]
  explain: The 5 beats the weather die, so it lands at Inchon next turn. A 3 would have neutralized it, and less destroyed it.
  hints:
    - Chinampo is a port only in Deluxe, but a unit that begins on any coast may be lifted off.
  wrong:
    - play: [{do: move, units: [38/2], hexes: [0203]}]
      because: Now it is too late. A unit must begin its turn in the hex that it is lifted from (§28F).
