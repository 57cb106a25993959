format: 1
game: korea95
title: Down from the north
prompt: Bring 10R on. Then go back, and try other hexes of the edge.
turn: 2
side: North
phase: movement
phases: 1
map: {from: korea95, corners: [6606, 7014]}
units:
  - {id: 1 SF, side: South, type: airborne-commando, size: brigade, hex: 7011, cf: 2, ma: 6, origin: stand-in}
waiting:
  - {by: north-edge, turn: 2, unit: {id: 10R, side: North, type: infantry, hex: 7009, cf: 3, ma: 6, reserve: true, origin: stand-in}}
  - {by: north-edge, turn: 2, unit: {id: 11R, side: North, type: infantry, hex: 7011, cf: 3, ma: 6, reserve: true, origin: stand-in}}
script:
  - say: >-
      Seventeen of the North's 26 reserve divisions enter on schedule, each at its own **road hex on the north edge**
      (16.3). On our stand-in schedule, 10R's is 7009.
    play: [{do: enter, hexes: [7009]}]
  - predict: 11R is due at 7011, where South commandos stand. What happens to it?
    options:
      - text: It is lost
        because: The North has a way round.
      - text: It waits for the hex to be cleared
        because: Reinforcements cannot be delayed.
      - {text: It enters nearby, right: true}
    say: It takes the **nearest free hex** of the north edge, with or without a road. The North chooses between equals.
    question: {ask: entry, unit: 11R, expect: {hexes: [7010, 7012]}}
