format: 1
game: forgotten-war
title: Passengers
prompt: How many Shipping Points does it take to bring both Repls and the regiment from Japan to Pusan?
side: UN
phase: movement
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
  - {id: 21/24, side: UN, box: japan, nation: us, formation: US 24 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Pax, side: UN, box: japan, type: pax, mode: move, ar: 0}
  - {id: Eq, side: UN, box: japan, type: eq, mode: move, ar: 0}
questions:
  - {ask: ship, units: [21/24, Pax, Eq], to: B06.03, expect: {cost: 2}}
exercise:
  key: cost
  rules: [1.9, 3.7b]
  hints:
    - The regiment is 1 RE and moves by truck, so it takes a whole point.
    - The booklet gives Repls a size of their own as cargo.
  wrong:
    - {answer: 3/2, because: "As cargo a Repl is ½ RE, not ¼ (1.9)."}
    - {answer: 3, because: A Repl is only ½ RE as cargo (1.9).}
