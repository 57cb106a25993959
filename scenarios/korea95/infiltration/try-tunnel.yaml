format: 1
game: korea95
title: Destroy a division
prompt: Your turn. **Tunnel** 1 Cdo into 0404, press on to the Combat Phase, and destroy **1 ROK** for good. The dice will be kind.
like: korea95/infiltration/tunnel
dice: [1, 5]
units:
  - {id: 1 Inf, side: North, type: infantry, hex: 0504, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0504, cf: 5, ma: 6}
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 0504, cf: 3, ma: 6, origin: stand-in}
  - {id: 3 Inf, side: North, type: infantry, hex: 0503, cf: 5, ma: 6}
  - {id: 4 Inf, side: North, type: infantry, hex: 0503, cf: 5, ma: 6}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0404, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
exercise:
  rules: [12.132, 12.131]
  goal: [{ask: unit, unit: 1 ROK, expect: {where: gone}}]
  solution: [{do: tunnel, units: [1 Cdo], hexes: [0404]}, {roll: 1}, done, done, {do: attack, units: [1 Cdo, 1 Inf, 2 Inf, 3 Inf, 4 Inf], hexes: [0404]}, {roll: 5}]
  explain: The result was only a retreat, but the commandos had shut the way out.
  hints:
    - Tunnel first. Then end your movement without moving anyone.
    - Attack with all four divisions and the commandos.
  wrong:
    - play: [{do: tunnel, units: [1 Inf], hexes: [0404]}]
      because: Only commando brigades use the tunnels (12.14).
