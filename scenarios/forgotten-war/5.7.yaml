# The set-up printed as scenario 5.7. Values not listed under `printed` are stand-ins.
format: 1
game: forgotten-war
title: Chosin Reservoir
prompt: X Corps is strung out in the mountains, and must keep Hamhung and Hungnam.
scenario: 5.7
date: 1950-11-26
first: UN
side: Communist
phase: refit
weather: no-flight
china: intervened
map: {from: forgotten-war, corners: [A01.01, A62.35]}
front: true
setting-up: true
reserve-markers: {UN: 2, Communist: 2}
control:
  UN: [A37.04]
markers:
  air-base-2: [A37.04]
# The booklet leaves these to their owner. The hexes below are our choice, and can be changed as play begins.
free-to-set-up:
  with-friends: [CCF 47 Art, CCF 48 Art]
  at-sea: [Valley Forge, Phil. Sea]
  any-base: [F4U, F4U (2), F4U (3), F4U (4), F9F, F9F (2), AD, AD (2)]
units:
  - {id: 1/12, side: Communist, hex: A31.27, nation: nk, formation: NK 12 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in}
  - {id: 2/12, side: Communist, hex: A33.24, nation: nk, formation: NK 12 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in}
  - {id: 10/5, side: Communist, hex: A35.23, nation: nk, formation: NK 5 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: IX Grp, side: Communist, hex: A25.13, nation: china, type: hq, size: army-group, group: IX, throw: 10, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: Porters, side: Communist, hex: A25.13, nation: china, type: porter, points: 2}
  - {id: Red Trucks, side: Communist, hex: A25.13, nation: china, type: truck, points: 1}
  - {id: Dump A25.13, side: Communist, hex: A25.13, nation: china, type: supply, sp: 10}
  - {id: CCF 78, side: Communist, hex: A27.17, nation: china, size: division, group: IX, strength: 10, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 88, side: Communist, hex: A28.17, nation: china, size: division, group: IX, strength: 10, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 60, side: Communist, hex: A30.11, nation: china, size: division, group: IX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 44 Art, side: Communist, hex: A30.11, nation: china, type: artillery, strength: 12, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 45 Art, side: Communist, hex: A30.11, nation: china, type: artillery, strength: 9, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 58, side: Communist, hex: A31.10, nation: china, size: division, group: IX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 20 Army, side: Communist, hex: A31.11, nation: china, type: hq, size: army, group: IX, throw: 5, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 59, side: Communist, hex: A31.11, nation: china, size: division, group: IX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 89, side: Communist, hex: A31.11, nation: china, size: division, group: IX, strength: 10, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Porters (2), side: Communist, hex: A31.11, nation: china, type: porter, points: 1}
  - {id: Dump A31.11, side: Communist, hex: A31.11, nation: china, type: supply, sp: 4}
  - {id: CCF 76, side: Communist, hex: A32.17, nation: china, size: division, group: IX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 79, side: Communist, hex: A33.13, nation: china, size: division, group: IX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 80, side: Communist, hex: A33.14, nation: china, size: division, group: IX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 90, side: Communist, hex: A33.15, nation: china, size: division, group: IX, strength: 10, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 26 Army, side: Communist, hex: A33.17, nation: china, type: hq, size: army, group: IX, throw: 5, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 77, side: Communist, hex: A33.17, nation: china, size: division, group: IX, strength: 10, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 27 Army, side: Communist, hex: A34.12, nation: china, type: hq, size: army, group: IX, throw: 5, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 81, side: Communist, hex: A34.12, nation: china, size: division, group: IX, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump A34.12, side: Communist, hex: A34.12, nation: china, type: supply, sp: 4}
  - {id: CCF 47 Art, side: Communist, hex: A25.13, nation: china, type: artillery, strength: 9, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 48 Art, side: Communist, hex: A33.17, nation: china, type: artillery, strength: 9, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Mar, side: UN, hex: A37.04, nation: rok, type: marine, strength: 5, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 65/3, side: UN, hex: A32.01, nation: us, formation: US 3 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 7/3, side: UN, hex: A32.07, nation: us, formation: US 3 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 15/3, side: UN, hex: A34.01, nation: us, formation: US 3 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: US X HQ, side: UN, hex: A38.03, nation: us, type: hq, size: corps, throw: 15, ma: 0, move-ma: 16, move-mobility: truck, origin: stand-in, printed: [throw, ma]}
  - {id: 64Tk/3, side: UN, hex: A38.03, nation: us, type: tank, size: battalion, formation: US 3 Inf, strength: 6, ar: 3, ma: 6, origin: stand-in}
  - {id: Art/3, side: UN, hex: A38.03, nation: us, type: artillery, formation: US 3 Inf, strength: 40, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Trk/3, side: UN, hex: A38.03, nation: us, type: truck, formation: US 3 Inf, sp: 1}
  - {id: US 92 Art, side: UN, hex: A38.03, nation: us, type: armored-artillery, size: group, strength: 29, ar: 2, ma: 5, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: UN Trucks, side: UN, hex: A38.03, nation: us, type: truck, points: 2}
  - {id: Dump A38.03, side: UN, hex: A38.03, nation: us, type: supply, sp: 5}
  - {id: 7/1Mar, side: UN, hex: A32.10, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 5/1Mar, side: UN, hex: A32.11, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Dump A32.11, side: UN, hex: A32.11, nation: us, type: supply, sp: 1}
  - {id: 1/1Mar, side: UN, hex: A34.10, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Art/1Mar, side: UN, hex: A34.10, nation: usmc, type: artillery, formation: US 1 Mar, strength: 44, ar: 3, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Trk/1Mar, side: UN, hex: A34.10, nation: usmc, type: truck, formation: US 1 Mar, sp: 1}
  - {id: Dump A34.10, side: UN, hex: A34.10, nation: us, type: supply, sp: 1}
  - {id: 1Tk/1Mar, side: UN, hex: A37.05, nation: usmc, type: tank, size: battalion, formation: US 1 Mar, strength: 7, ar: 4, ma: 6, origin: stand-in}
  - {id: 31/7, side: UN, hex: A35.12, nation: us, formation: US 7 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  # Discrepancy: the 7th Division has no Organic Truck here, though it has in 5.8 and 5.9.
  - {id: 73Tk/7, side: UN, hex: A46.10, nation: us, type: tank, size: battalion, formation: US 7 Inf, strength: 6, ar: 3, ma: 6, origin: stand-in}
  - {id: Art/7, side: UN, hex: A46.10, nation: us, type: artillery, formation: US 7 Inf, strength: 40, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 32/7, side: UN, hex: A46.19, nation: us, formation: US 7 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 17/7, side: UN, hex: A44.22, nation: us, formation: US 7 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Valley Forge, side: UN, hex: A45.03, nation: usn, type: carrier, capacity: 3, flak: 2, origin: stand-in, printed: [capacity]}
  - {id: Phil. Sea, side: UN, hex: A45.03, nation: usn, type: carrier, capacity: 3, flak: 2, origin: stand-in, printed: [capacity]}
  - {id: F4U, side: UN, hex: A45.03, aboard: Valley Forge, nation: usn, type: aircraft, model: F4U, role: fighter, air: 4, strength: 12, range: 80, origin: stand-in}
  - {id: F4U (2), side: UN, hex: A45.03, aboard: Valley Forge, nation: usn, type: aircraft, model: F4U, role: fighter, air: 4, strength: 12, range: 80, origin: stand-in}
  - {id: F4U (3), side: UN, hex: A45.03, aboard: Valley Forge, nation: usn, type: aircraft, model: F4U, role: fighter, air: 4, strength: 12, range: 80, origin: stand-in}
  - {id: F4U (4), side: UN, hex: A45.03, aboard: Phil. Sea, nation: usn, type: aircraft, model: F4U, role: fighter, air: 4, strength: 12, range: 80, origin: stand-in}
  - {id: F9F, side: UN, hex: A45.03, aboard: Phil. Sea, nation: usn, type: aircraft, model: F9F, role: fighter, air: 6, strength: 5, range: 70, origin: stand-in}
  - {id: F9F (2), side: UN, hex: A45.03, aboard: Phil. Sea, nation: usn, type: aircraft, model: F9F, role: fighter, air: 6, strength: 5, range: 70, origin: stand-in}
  - {id: AD, side: UN, hex: A37.04, nation: usn, type: aircraft, model: AD, role: tactical, air: 4, strength: 18, range: 90, origin: stand-in, defence-only: true, printed: [air]}
  - {id: AD (2), side: UN, hex: A37.04, nation: usn, type: aircraft, model: AD, role: tactical, air: 4, strength: 18, range: 90, origin: stand-in, defence-only: true, printed: [air]}
# The number of spare breakdown regiments is a stand-in.
breakdowns:
  - {id: NK Brk, side: Communist, nation: nk, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK Brk (2), side: Communist, nation: nk, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK Brk (3), side: Communist, nation: nk, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK Brk (4), side: Communist, nation: nk, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Brk, side: UN, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Brk (2), side: UN, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Brk (3), side: UN, nation: rok, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Brk, side: Communist, nation: china, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Brk (2), side: Communist, nation: china, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Brk (3), side: Communist, nation: china, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Brk (4), side: Communist, nation: china, strength: 4, ar: 4, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Brk (5), side: Communist, nation: china, strength: 4, ar: 4, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
