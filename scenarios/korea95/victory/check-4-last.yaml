format: 1
game: korea95
title: The last move
prompt: >-
  You are the North, on turn 15, and hold Seoul. Move **1 Cdo** so that the South is left with five urban hexes or
  fewer.
like: korea95/victory/count
side: North
phase: movement
phases: 1
show: []
markers: {}
units:
  - {id: 1 Inf, side: North, type: infantry, hex: 0704, cf: 5, ma: 6}
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 0605, cf: 3, ma: 6, origin: stand-in}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0203, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
exercise:
  goal:
    - {ask: victory, expect: {winner: North}}
  solution: [{do: move, units: [1 Cdo], hexes: [0504, 0503, 0403, 0303]}]
  rules: [17.3]
  guides: false
  explain: >-
    Kwangju has one road and no port. Cutting it off is as good as taking it, if the South cannot reopen the road in its
    last turn.
  hints:
    - Militia keeps the commandos out of every town. Cut one off instead.
    - A town's line may go two hexes across country, so block the road well away from it.
  wrong:
    - play: [{do: move, units: [1 Cdo], hexes: [0504]}]
      because: The towns south of here trace to Pusan, and those to the north to Inchon (17.3).
