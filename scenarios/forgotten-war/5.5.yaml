# The set-up printed as scenario 5.5. Values not listed under `printed` are stand-ins.
format: 1
game: forgotten-war
title: MacArthur's Triumph
prompt: Four turns to get ashore at Inchon and take Seoul.
scenario: 5.5
date: 1950-09-15
first: Communist
side: UN
phase: refit
weather: flight
map: {from: forgotten-war, corners: [B01.01, B62.35]}
front: true
setting-up: true
reserve-markers: {UN: 3, Communist: 0}
control:
  Communist: [B29.09]
markers:
  air-base-2: [B29.09]
# The booklet leaves these to their owner. The hexes below are our choice, and can be changed as play begins.
free-to-set-up:
  at-sea: [Valley Forge, Phil. Sea, Missouri]
  in-japan: [F-51, C-54, C-119, F4U, F4U (2), F4U (3), F4U (4), AD, AD (2)]
units:
  - {id: 5 BC, side: Communist, hex: B17.27, nation: nk, type: security, size: brigade, strength: 3, ar: 2, ma: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Red Trucks, side: Communist, hex: B17.27, nation: nk, type: truck, points: 1}
  - {id: Dump B17.27, side: Communist, hex: B17.27, nation: nk, type: supply, sp: 2}
  - {id: NK 549, side: Communist, hex: B14.23, nation: nk, type: marine, strength: 3, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 3 NG, side: Communist, hex: B14.23, nation: nk, type: naval-garrison, size: battalion, strength: 1, ar: 1, ma: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 3 BC, side: Communist, hex: B27.07, nation: nk, type: security, size: brigade, strength: 3, ar: 1, ma: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 18, side: Communist, hex: B30.08, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: NK Brk, side: Communist, hex: B29.09, nation: nk, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK Brk (2), side: Communist, hex: B31.08, nation: nk, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump B31.08, side: Communist, hex: B31.08, nation: nk, type: supply, sp: 2}
  - {id: NK 27, side: Communist, hex: B25.16, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 19, side: Communist, hex: B23.19, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Mar, side: UN, box: sea, nation: rok, type: marine, strength: 5, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 1/1Mar, side: UN, box: sea, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 5/1Mar, side: UN, box: sea, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 7/1Mar, side: UN, box: sea, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 1Tk/1Mar, side: UN, box: sea, nation: usmc, type: tank, size: battalion, formation: US 1 Mar, strength: 7, ar: 4, ma: 6, origin: stand-in}
  - {id: Art/1Mar, side: UN, box: sea, nation: usmc, type: artillery, formation: US 1 Mar, strength: 44, ar: 3, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Trk/1Mar, side: UN, box: sea, nation: usmc, type: truck, formation: US 1 Mar, sp: 1}
  - {id: 73Tk/7, side: UN, box: sea, nation: us, type: tank, size: battalion, formation: US 7 Inf, strength: 6, ar: 3, ma: 6, origin: stand-in}
  - {id: 17/7, side: UN, box: sea, nation: us, formation: US 7 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 31/7, side: UN, box: sea, nation: us, formation: US 7 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 32/7, side: UN, box: sea, nation: us, formation: US 7 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Art/7, side: UN, box: sea, nation: us, type: artillery, formation: US 7 Inf, strength: 40, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Trk/7, side: UN, box: sea, nation: us, type: truck, formation: US 7 Inf, sp: 1}
  - {id: US X HQ, side: UN, box: sea, nation: us, type: hq, size: corps, throw: 15, ma: 0, move-ma: 16, move-mobility: truck, origin: stand-in, printed: [throw, ma]}
  - {id: US 92 Art, side: UN, box: sea, nation: us, type: armored-artillery, size: group, strength: 29, ar: 2, ma: 5, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: LST, side: UN, box: sea, nation: usn, type: lst, points: 3}
  - {id: LC, side: UN, box: sea, nation: usn, type: landing-craft, points: 4}
  - {id: UN Trucks, side: UN, box: sea, nation: us, type: truck, points: 1}
  - {id: Dump Sea, side: UN, box: sea, nation: us, type: supply, sp: 10}
  - {id: US 187, side: UN, box: japan, nation: us, type: airborne, strength: 6, ar: 4, ma: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Valley Forge, side: UN, hex: B21.04, nation: usn, type: carrier, capacity: 3, flak: 2, origin: stand-in, printed: [capacity]}
  - {id: Phil. Sea, side: UN, hex: B21.04, nation: usn, type: carrier, capacity: 3, flak: 2, origin: stand-in, printed: [capacity]}
  - {id: Missouri, side: UN, hex: B21.04, nation: usn, type: sag, strength: 20, range: 4, flak: 1, origin: stand-in}
  - {id: F-51, side: UN, box: japan, nation: usaf, type: aircraft, model: F-51, role: fighter, air: 4, strength: 10, range: 100, origin: stand-in}
  - {id: C-54, side: UN, box: japan, nation: usaf, type: aircraft, model: C-54, role: transport, air: 0, strength: 0, range: 300, origin: stand-in, defence-only: true, capacity: 1/2}
  - {id: C-119, side: UN, box: japan, nation: usaf, type: aircraft, model: C-119, role: transport, air: 0, strength: 0, range: 200, origin: stand-in, defence-only: true, capacity: 1/2}
  - {id: F4U, side: UN, hex: B21.04, aboard: Valley Forge, nation: usn, type: aircraft, model: F4U, role: fighter, air: 4, strength: 12, range: 80, origin: stand-in}
  - {id: F4U (2), side: UN, hex: B21.04, aboard: Valley Forge, nation: usn, type: aircraft, model: F4U, role: fighter, air: 4, strength: 12, range: 80, origin: stand-in}
  - {id: F4U (3), side: UN, hex: B21.04, aboard: Valley Forge, nation: usn, type: aircraft, model: F4U, role: fighter, air: 4, strength: 12, range: 80, origin: stand-in}
  - {id: F4U (4), side: UN, hex: B21.04, aboard: Phil. Sea, nation: usn, type: aircraft, model: F4U, role: fighter, air: 4, strength: 12, range: 80, origin: stand-in}
  - {id: AD, side: UN, hex: B21.04, aboard: Phil. Sea, nation: usn, type: aircraft, model: AD, role: tactical, air: 4, strength: 18, range: 90, origin: stand-in, defence-only: true, printed: [air]}
  - {id: AD (2), side: UN, hex: B21.04, aboard: Phil. Sea, nation: usn, type: aircraft, model: AD, role: tactical, air: 4, strength: 18, range: 90, origin: stand-in, defence-only: true, printed: [air]}
# The number of spare breakdown regiments is a stand-in.
breakdowns:
  - {id: NK Brk (3), side: Communist, nation: nk, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK Brk (4), side: Communist, nation: nk, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK Brk (5), side: Communist, nation: nk, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK Brk (6), side: Communist, nation: nk, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Brk, side: UN, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Brk (2), side: UN, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Brk (3), side: UN, nation: rok, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
