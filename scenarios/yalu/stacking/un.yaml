format: 1
game: yalu
title: A crowded crossroads
side: UN
phase: movement
phases: 2
map:
  corners: [0101, 0805]
  terrain: {rough: [0201, 0301, 0601, 0205, 0705]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803], [0401, 0402, 0403, 0404, 0405]]}
units:
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10}
  - {id: US25, side: UN, nation: US, hex: 0403, cf: 10}
  - {id: TK1, side: UN, nation: US, type: tank, size: battalion, hex: 0403, cf: 1}
  - {id: 27BC, side: UN, nation: UK, size: brigade, hex: 0203, cf: 3}
  - {id: RT, side: UN, nation: Thailand, size: battalion, hex: 0401, cf: 1}
script:
  - say: Two divisions fill the crossroads. The tanks do not count (7.2.4).
    question: {ask: stack, hex: 0403, expect: {legal: true, divisions: 2}}
  - say: The British drive straight through. The UN limit is lifted while it moves (7.2.6).
    play: [{do: move, units: [27BC], hexes: [0303, 0403, 0503, 0603]}]
  - predict: The Thai battalion stops in the crossroads, and the phase ends. Who suffers?
    options:
      - {text: The Thais, because: The penalty is not limited to the excess.}
      - {text: Everyone in the hex, right: true}
    say: One battalion too many **neutralizes all the troops** there (7.3). They cannot regroup until the hex is within the limit.
    play: [{do: move, units: [RT], hexes: [0402, 0403]}, done]
    question: {ask: unit, unit: US2, expect: {neutralized: true}}
