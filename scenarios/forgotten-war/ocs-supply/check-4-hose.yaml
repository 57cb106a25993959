format: 1
game: forgotten-war
title: Lay the hose
prompt: Leave the 27th where it is. Move the HQ, which throws 4 MP in Move Mode, so that the 27th can get supply.
side: UN
phase: movement
phases: 1
map:
  corners: [C01.01, C11.03]
  ground: rough
  routes: {track: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02, C07.02, C08.02, C09.02, C10.02, C11.02]]}
units:
  - {id: Dump, side: UN, nation: us, hex: C01.02, type: supply, sp: 2}
  - {id: I Corps, side: UN, nation: us, hex: C02.02, type: hq, size: corps, throw: 8, mode: move, move-throw: 4, move-ma: 16, move-mobility: truck}
  - {id: 27/25, side: UN, nation: us, hex: C11.02, strength: 6, ar: 4, ma: 3}
exercise:
  goal:
    - {ask: draw, unit: 27/25, expect: {reaches: true}}
    - {ask: unit, unit: 27/25, expect: {hex: C11.02}}
  solution: [{do: move, units: [I Corps], hexes: [C03.02, C04.02, C05.02, C06.02]}]
  rules: [OCS 12.3]
  explain: Only C06.02 and C07.02 will do. The HQ itself paid 1T for fuel.
  hints:
    - The HQ must draw within 5 MP, and throw within 4. Each path may stop one hex short.
  wrong:
    - play: [{do: move, units: [I Corps], hexes: [C03.02, C04.02, C05.02, C06.02, C07.02, C08.02, C09.02]}]
      because: It could throw from there, but it has outrun its own draw of 5 MP.
    - play: [{do: move, units: [I Corps], hexes: [C03.02, C04.02, C05.02]}]
      because: It can draw, but its throw of 4 MP does not get next to the 27th.
