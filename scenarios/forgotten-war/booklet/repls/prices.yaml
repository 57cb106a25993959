format: 1
game: forgotten-war
title: The Rebuild Chart
prompt: These units are in the dead pile. Pick each to see its row and its price.
date: 1950-11-15
china: intervened
rolls: false
map:
  corners: [B01.01, B08.08]
  terrain: {sea: [B01.01-B01.07, B07.01-B08.07, B02.01-B06.01], hills: [B05.04-B06.07, B01.08-B08.08]}
  hexsides:
    border: [B01.07/B01.08, B02.07/B02.08, B02.07/B01.08, B02.07/B03.08, B03.07/B03.08, B04.07/B04.08, B04.07/B03.08,
        B04.07/B05.08, B05.07/B05.08, B06.07/B06.08, B06.07/B05.08, B06.07/B07.08, B07.07/B07.08, B08.07/B08.08,
        B08.07/B07.08]
    parallel: [B02.04/B02.05, B02.04/B03.05, B03.04/B03.05, B04.04/B04.05, B04.04/B03.05, B04.04/B05.05, B05.04/B05.05,
        B06.04/B06.05, B06.04/B05.05]
  routes:
    rail: [[B05.02, B04.02, B03.03, B03.04, B03.05, B03.06, B03.07, B03.08]]
  places:
    china: [B01.08-B08.08]
    north-korea: [B02.05-B06.07]
    communist-source: [B03.08]
    pyongyang: [B03.06]
    seoul: [B03.04]
    pusan: [B05.02]
    minor-city: [B03.06, B03.04, B05.02]
    port-4sp: [B05.02]
    japan-box: [B08.01]
    sea-box: [B08.03]
  labels: {B03.08: Antung, B03.06: P'yongyang, B03.04: Seoul, B05.02: Pusan}
markers: {air-base-2: [B06.08, B02.06, B04.03]}
dead:
  - {id: 34/24, side: UN, nation: us, formation: US 24 Inf, strength: 5, ar: 2, ma: 3, fec: true, origin: stand-in}
  - {id: 9/2, side: UN, nation: us, formation: US 2 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 6Tk/24, side: UN, nation: us, type: tank, size: battalion, formation: US 24 Inf, strength: 6, ar: 3, ma: 6, origin: stand-in}
  - {id: Art/2, side: UN, nation: us, type: artillery, formation: US 2 Inf, strength: 40, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: ROK 11, side: UN, nation: rok, size: division, strength: 10, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 38 Army, side: Communist, nation: china, type: hq, size: army, group: XIII, ma: 0, throw: 6, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: XIII Grp, side: Communist, nation: china, type: hq, size: army-group, group: XIII, ma: 0, throw: 10, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: 107Tk/105, side: Communist, nation: nk, type: tank, size: battalion, formation: NK 105 Arm, strength: 6, ar: 4, ma: 6, no-rebuild: true, origin: stand-in}
questions:
  - {ask: rebuild-price, unit: 34/24, expect: {pax: 1, eq: 0}}
