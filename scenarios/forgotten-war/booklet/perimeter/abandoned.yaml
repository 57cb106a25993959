format: 1
game: forgotten-war
title: Five inside
ppz: abandoned
date: 1950-08-05
show: [ppz]
rolls: false
map:
  from: forgotten-war
  corners: [C43.22, C53.29]
units:
  - {id: 5/1Cav, side: UN, hex: C49.22, nation: us, formation: US 1 Cav, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 27/25, side: UN, hex: C52.24, nation: us, formation: US 25 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: NK 1, side: Communist, hex: C46.26, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 2, side: Communist, hex: C46.24, nation: nk, size: division, strength: 16, ar: 2, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma], lost: 2}
  - {id: NK 3, side: Communist, hex: C47.23, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 13, side: Communist, hex: C49.27, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 15, side: Communist, hex: C51.27, nation: nk, size: division, strength: 16, ar: 2, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 9, side: Communist, hex: C45.26, nation: nk, size: division, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
script:
  - say: "One division short, and the zone is **abandoned**. There is no bonus, and no second count: marching back in changes nothing (1.10)."
    question: {ask: initiative-bonus, expect: {drm: 0}}
  - say: "Until October, supply is rolled on the **No PPZ** column: 1½ SP on average."
    question: {ask: supply-roll, expect: {average: 3/2}}
  - say: The UN has September's shipping and rail at once. All that it is due up to 8 September arrives in Japan now, landing craft included, and its weak first units are all upgraded (3.5).
    question: {ask: capacities, expect: {shipping: 5, un-rail: 2, communist-rail: 1}}
