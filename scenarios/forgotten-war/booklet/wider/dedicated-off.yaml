format: 1
game: forgotten-war
title: The 2nd Division's own air force
date: 1951-01-15
side: UN
phase: movement
rolls: false
map:
  corners: [B01.01, B08.05]
  terrain: {sea: [B07.01-B08.05], hills: [B01.03-B02.05], low-hills: [B03.04, B04.04, B03.05]}
markers: {air-base-1: [B05.01, B01.05]}
control: {UN: [B05.01], Communist: [B01.05]}
units:
  - {id: Valley Forge, side: UN, hex: B08.03, nation: usn, type: carrier, capacity: 3, flak: 2, origin: stand-in, printed: [capacity]}
  - {id: F4U, side: UN, hex: B08.03, nation: usn, type: aircraft, strength: 12, range: 80, model: F4U, role: fighter, air: 4, origin: stand-in, aboard: Valley Forge}
  - {id: F-51, side: UN, hex: B05.01, nation: usaf, type: aircraft, strength: 10, range: 100, model: F-51, role: fighter, air: 4, origin: stand-in}
  - {id: 5/1Mar, side: UN, hex: B04.03, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 9/2, side: UN, hex: B03.02, nation: us, formation: US 2 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: NK 3, side: Communist, hex: B03.03, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: IL-2, side: Communist, hex: B01.05, nation: nk, type: aircraft, strength: 12, range: 45, model: IL-2, role: tactical, air: 2, defence-only: true, origin: stand-in}
script:
  - say: The Air Force's F-51 cannot Hip Shoot for the Army's 2nd Division.
    question: {ask: spots, unit: 9/2, firer: F-51, hip-shoot: true, expect: {legal: false}}
  - say: It can fly an ordinary barrage for anyone, such as the Marines.
    question: {ask: spots, unit: 5/1Mar, firer: F-51, expect: {legal: true}}
