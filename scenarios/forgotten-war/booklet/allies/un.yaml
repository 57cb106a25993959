format: 1
game: forgotten-war
title: Americans and South Koreans
free: true
side: UN
phase: movement
date: 1950-11-26
china: intervened
rolls: false
map:
  corners: [B01.01, B07.05]
  terrain: {hills: [B01.03-B01.05, B07.02-B07.05], low-hills: [B02.02, B02.03, B06.02, B06.03]}
  routes: {road: [[B04.01, B04.02, B04.03, B04.04, B04.05]]}
units:
  - {id: ROK III HQ, side: UN, hex: B02.01, nation: rok, type: hq, size: corps, ma: 0, throw: 8, move-ma: 16, move-mobility: truck, origin: stand-in, printed: [throw, ma]}
  - {id: US I HQ, side: UN, hex: B04.01, nation: us, type: hq, size: corps, ma: 0, throw: 12, move-ma: 16, move-mobility: truck, origin: stand-in, printed: [throw, ma]}
  - {id: ROK III Art, side: UN, hex: B03.01, nation: rok, type: artillery, strength: 15, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 5/1Mar, side: UN, hex: B04.03, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: ROK 11, side: UN, hex: B03.04, nation: rok, size: division, strength: 10, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 112, side: Communist, hex: B04.04, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump, side: UN, hex: B04.02, type: supply, sp: 3}
script:
  - say: The pale green South Koreans, the **ROK**, are the junior partner. An ROK HQ serves only ROK units, while a US HQ serves everyone (3.4).
    question: {ask: serves, hq: ROK III HQ, unit: 5/1Mar, expect: {legal: false}}
  - say: ROK guns need an ROK spotter. Anyone may spot for the other nations' guns and planes (3.4).
    question: {ask: spots, unit: 5/1Mar, firer: ROK III Art, expect: {legal: false}}
  - say: Attacking from **separate hexes**, the Marines may lead with their Action Rating of <from ar=5>. Against the Chinese <from ar=4>, that is +<from ar=1>.
    question: {ask: attack, attackers: [5/1Mar, ROK 11], targets: [B04.04], expect: {drm: 1}}
  - predict: The ROK division, rated <from ar=2>, joins the Marines in their hex. Which rating leads the attack now?
    options:
      - {text: "<from ar=5>, the best in the stack", because: That would be so in any stack but a mixed one.}
      - {text: "<from ar=2>, the ROK division's", right: true}
    say: "**<from ar=2>.** A mixed stack must use an ROK rating, in attack, defence or attrition (3.4a). The same troops now roll at −<from ar=2> in place of +<from ar=1>."
    play: [{do: move, units: [ROK 11], hexes: [B04.03]}]
    question: {ask: attack, attackers: [5/1Mar, ROK 11], targets: [B04.04], expect: {drm: -2}}
