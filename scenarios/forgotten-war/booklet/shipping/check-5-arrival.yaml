format: 1
game: forgotten-war
title: A raider at the gate
prompt: The ROK 9th Division is due, and Seoul is lost. A North Korean regiment stands next to Pusan. May the division come on there now?
map:
  corners: [C01.01, C06.05]
  terrain: {sea: [C01.01-C06.01]}
  places: {pusan: [C03.02], port-4sp: [C03.02], minor-city: [C03.02]}
  labels: {C03.02: Pusan}
units:
  - {id: Guard, side: UN, hex: C03.02, nation: rok, strength: 3, ar: 2, ma: 2, origin: stand-in}
  - {id: NK 766, side: Communist, hex: C03.03, nation: nk, strength: 5, ar: 3, ma: 3}
questions:
  - {ask: entry-hexes, unit: ROK 9, expect: {legal: false}}
exercise:
  key: legal
  rules: [3.3, OCS 13.6]
  hints:
    - Pusan is a port.
  wrong:
    - {answer: true, because: "Nothing arrives at a port in an enemy zone, and a guard in the hex does not change that (OCS 13.6a)."}
