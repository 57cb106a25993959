format: 1
game: forgotten-war
title: Men and shells
prompt: Bring the 21st Regiment to **P'ohang**, and land 1½ SP at **Pusan**.
side: UN
phase: movement
phases: 1
date: 1950-07-05
rolls: false
map:
  corners: [B01.01, B09.07]
  terrain: {sea: [B01.01-B09.02, B08.03-B09.07, B01.03-B01.07], hills: [B05.05-B06.07], low-hills: [B04.04, B05.04, B04.05]}
  routes:
    rail: [[B06.03, B05.04, B04.04, B03.05, B03.06, B03.07]]
    road: [[B06.03, B07.04, B07.05, B07.06]]
  places: {pusan: [B06.03], port-4sp: [B06.03], port-1sp: [B07.06], port-2t: [B02.03], seoul: [B03.07], minor-city: [B06.03, B03.07], japan-box: [B09.01], sea-box: [B05.01]}
  labels: {B06.03: Pusan, B07.06: P'ohang, B02.03: Mokpo, B03.07: Seoul}
units:
  - {id: Japan, side: UN, box: japan, type: supply, sp: 20}
  - {id: 21/24, side: UN, box: japan, nation: us, formation: US 24 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
exercise:
  goal:
    - {ask: unit, unit: 21/24, expect: {hex: B07.06}}
    - {ask: hex, hex: B06.03, expect: {tokens: 6}}
  solution: [{do: ship, units: [21/24], hexes: [B07.06]}, {do: ship, units: [Japan], hexes: [B06.03], number: 6}]
  rules: [3.6, 3.7b]
  hints:
    - Open **Ship**, pick the cargo and the port, then press the **Ship** button.
    - Supply goes by the token, and 1½ SP is 6T.
  wrong:
    - play: [{do: ship, units: [Japan], hexes: [B06.03], number: 8}]
      because: 2 SP leave only half a point, and the regiment needs a whole one.
