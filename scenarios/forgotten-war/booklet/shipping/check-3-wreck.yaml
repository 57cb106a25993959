format: 1
game: forgotten-war
title: Scorched earth
prompt: P'ohang will fall next turn. May the UN wreck its port first?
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
  - {id: 19/24, side: UN, hex: B07.06, nation: us, formation: US 24 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Missouri, side: UN, hex: B08.06, nation: usn, type: sag, strength: 20, range: 4, origin: stand-in}
  - {id: NK 3, side: Communist, hex: B06.07, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
questions:
  - {ask: shell, units: [Missouri], target: B07.06, facility: port, expect: {legal: false}}
exercise:
  options:
    - {text: "Yes, by one hit a turn", because: "The series rules allow that, but the booklet overrides them (1.7)."}
    - {text: Only with an engineer, because: An engineer repairs ports. Nobody may damage their own (1.7).}
    - {text: No, right: true}
  rules: [1.7]
  hints:
    - The booklet has a rule of its own on this.
  explain: "The same goes for air bases: if you leave, the enemy gets them whole."
