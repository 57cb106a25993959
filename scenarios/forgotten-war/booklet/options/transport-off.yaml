format: 1
game: forgotten-war
title: P'ohang under the enemy's guns
side: UN
phase: movement
date: 1950-08-08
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
  - {id: 19/24, side: UN, hex: B07.06, nation: us, formation: US 24 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: NK 3, side: Communist, hex: B06.06, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
script:
  - say: P'ohang is in an enemy zone of control, so **nothing** can be shipped in.
    question: {ask: ship, units: [Japan], to: B07.06, tokens: 2, expect: {legal: false}}
