format: 1
game: forgotten-war
title: Who is cut off?
prompt: Pick the hex of every UN unit that cannot trace. Hills cost trucks <chart terrain hills truck=3> MP, and the railway <chart terrain rail truck=1>.
show: [communist-zones]
map:
  corners: [C01.01, C12.05]
  ground: hills
  terrain: {sea: [C01.01-C01.05], mountain: [C07.01, C07.02, C08.01, C08.02, C09.01, C09.02]}
  routes: {rail: [[C02.03, C03.03, C04.03, C05.03, C06.03, C07.03, C08.03, C09.03, C10.03, C11.03, C12.03]]}
  places: {port-2sp: [C02.03], village: [C05.03, C11.03]}
units:
  - {id: 9/2, side: UN, nation: us, hex: C05.05, strength: 6, ar: 3, ma: 3}
  - {id: 23/2, side: UN, nation: us, hex: C07.03, strength: 6, ar: 3, ma: 3}
  - {id: 38/2, side: UN, nation: us, hex: C11.03, strength: 6, ar: 3, ma: 3}
  - {id: CCF 58, side: Communist, nation: china, hex: C08.04, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
questions:
  - {ask: cut-off, side: UN, expect: {hexes: [C11.03]}}
exercise:
  key: hexes
  rules: [OCS 12.6, OCS 13.3c]
  explain: The western village is detrainable, and serves two regiments. The zone cuts off the eastern one.
  hints:
    - First find which villages have a clear railway to the port.
  wrong:
    - {answer: [], because: A village is detrainable only while its railway to a source is clear (OCS 13.3c).}
    - {answer: [C05.05, C11.03], because: "The 9th pays <chart terrain hills truck=3> MP for one hex of hills, and is then next to the village. That is near enough."}
