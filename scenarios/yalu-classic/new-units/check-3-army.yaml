format: 1
game: yalu-classic
title: Back to the colours
prompt: It is January I. Rebuild the dead 112th Division, and put it on the map.
like: yalu-classic/new-units/communist
turn: 7
phases: 1
control: {UN: [0204], Communist: [0604]}
units:
  - {id: 113, side: Communist, nation: PVA, hex: 0502, cf: 5, army: 38}
  - {id: 115, side: Communist, nation: PVA, hex: 0505, cf: 5, army: 39}
dead:
  - {id: 112, side: Communist, nation: PVA, hex: 0502, cf: 5, army: 38}
exercise:
  goal:
    - {ask: hex, hex: 0502, expect: {units: 2}}
  solution: [rebuild-112, {do: place, hexes: [0502]}]
  guides: false
  rules: [22]
  explain: The 113th is the only other division of the 38th Army.
  hints:
    - A Chinese division does not come back in a city. Look at the army numbers.
  wrong:
    - play: [rebuild-112, {do: place, hexes: [0505]}]
      because: The 115th belongs to the 39th Army. A rebuilt division joins its own (§22C).
