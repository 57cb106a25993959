# The set-up printed as scenario 5.3. Values not listed under `printed` are stand-ins.
format: 1
game: forgotten-war
title: On The Naktong
prompt: Eight turns on the perimeter. The North needs Taegu and Masan.
scenario: 5.3
date: 1950-08-05
first: UN
side: Communist
phase: refit
weather: no-flight
map: {from: forgotten-war, corners: [C01.01, C62.35]}
front: true
setting-up: true
reserve-markers: {UN: 3, Communist: 4}
control:
  UN: [C55.12, C56.12, C50.21, C59.23]
markers:
  air-base-2: [C55.12, C56.12]
  air-base-1: [C50.21, C59.23]
# The booklet leaves these to their owner. The hexes below are our choice, and can be changed as play begins.
free-to-set-up:
  with-north-koreans: [Wagons, Dump C51.30 (2)]
  at-sea: [Valley Forge]
  any-base: [F-51, F-51 (2), F-51 (3), F-80c, F-80c (2), C-47, C-54, F4U, F4U (2), F9F, AD]
units:
  - {id: NK Brk, side: Communist, hex: C28.22, nation: nk, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 9, side: Communist, hex: C33.35, nation: nk, size: division, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 7, side: Communist, hex: C37.27, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 14/6, side: Communist, hex: C44.12, nation: nk, formation: NK 6 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: Art/6, side: Communist, hex: C44.12, nation: nk, type: artillery, formation: NK 6 Inf, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in}
  - {id: 15/6, side: Communist, hex: C46.13, nation: nk, formation: NK 6 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: NK I HQ, side: Communist, hex: C44.24, nation: nk, type: hq, size: corps, throw: 10, ma: 0, origin: stand-in, printed: [throw, ma]}
  - {id: NK Brk (2), side: Communist, hex: C44.24, nation: nk, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK GHQ Art, side: Communist, hex: C44.24, nation: nk, type: artillery, strength: 18, ar: 2, ma: 3, range: 4, no-rebuild: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK I Art, side: Communist, hex: C44.24, nation: nk, type: artillery, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Red Trucks, side: Communist, hex: C44.24, nation: nk, type: truck, points: 1}
  - {id: Dump C44.24, side: Communist, hex: C44.24, nation: nk, type: supply, sp: 5}
  - {id: NK 1, side: Communist, hex: C45.28, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: 83/105, side: Communist, hex: C46.11, nation: nk, formation: NK 105 Arm, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: 109Tk/105, side: Communist, hex: C46.16, nation: nk, type: tank, size: battalion, formation: NK 105 Arm, strength: 6, ar: 4, ma: 6, no-rebuild: true, origin: stand-in}
  - {id: 206/105, side: Communist, hex: C47.22, nation: nk, formation: NK 105 Arm, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: 5/4, side: Communist, hex: C46.17, nation: nk, formation: NK 4 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: Art/4, side: Communist, hex: C46.17, nation: nk, type: artillery, formation: NK 4 Inf, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in}
  - {id: 16/4, side: Communist, hex: C47.17, nation: nk, formation: NK 4 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 18/4, side: Communist, hex: C47.18, nation: nk, formation: NK 4 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: NK 2, side: Communist, hex: C46.24, nation: nk, size: division, strength: 16, ar: 2, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: NK 15, side: Communist, hex: C46.26, nation: nk, size: division, strength: 16, ar: 2, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma], lost: 2}
  - {id: NK Brk (3), side: Communist, hex: C47.20, nation: nk, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 3, side: Communist, hex: C47.23, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma], lost: 2}
  - {id: NK 13, side: Communist, hex: C48.29, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  # Discrepancy: the 8th Division is 12-1-3 here, and 12-1-2 in 5.4, 5.6 and the schedule.
  - {id: NK 8, side: Communist, hex: C51.29, nation: nk, size: division, strength: 12, ar: 1, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK II HQ, side: Communist, hex: C51.30, nation: nk, type: hq, size: corps, throw: 10, ma: 0, origin: stand-in, printed: [throw, ma]}
  - {id: NK 10, side: Communist, hex: C51.30, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: NK II Art, side: Communist, hex: C51.30, nation: nk, type: artillery, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump C51.30, side: Communist, hex: C51.30, nation: nk, type: supply, sp: 5}
  - {id: 2/12, side: Communist, hex: C54.29, nation: nk, formation: NK 12 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in}
  - {id: 1/12, side: Communist, hex: C55.29, nation: nk, formation: NK 12 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in}
  - {id: 12/5, side: Communist, hex: C57.29, nation: nk, formation: NK 5 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in}
  - {id: Art/5, side: Communist, hex: C58.30, nation: nk, type: artillery, formation: NK 5 Inf, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in}
  - {id: 10/5, side: Communist, hex: C59.30, nation: nk, formation: NK 5 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 766, side: Communist, hex: C58.29, nation: nk, strength: 5, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Wagons, side: Communist, hex: C44.24, nation: nk, type: wagon, points: 2}
  - {id: Dump C51.30 (2), side: Communist, hex: C51.30, nation: nk, type: supply, sp: 6}
  - {id: 17/Cap, side: UN, hex: C48.18, nation: rok, formation: ROK Cap Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: 1/Cap, side: UN, hex: C56.26, nation: rok, formation: ROK Cap Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: ROK I Art, side: UN, hex: C56.26, nation: rok, type: artillery, strength: 15, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 18/Cap, side: UN, hex: C56.27, nation: rok, formation: ROK Cap Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: 15/1, side: UN, hex: C48.26, nation: rok, formation: ROK 1 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: 11/1, side: UN, hex: C49.23, nation: rok, formation: ROK 1 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: 12/1, side: UN, hex: C50.24, nation: rok, formation: ROK 1 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: Art/1, side: UN, hex: C51.24, nation: rok, type: artillery, size: battalion, formation: ROK 1 Inf, strength: 8, ar: 1, ma: 3, range: 3, origin: stand-in}
  - {id: 2/6, side: UN, hex: C49.28, nation: rok, formation: ROK 6 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: 7/6, side: UN, hex: C51.27, nation: rok, formation: ROK 6 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: 19/6, side: UN, hex: C53.27, nation: rok, formation: ROK 6 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: ROK II HQ, side: UN, hex: C54.22, nation: rok, type: hq, size: corps, throw: 8, ma: 0, move-ma: 16, move-mobility: truck, origin: stand-in, printed: [throw, ma]}
  - {id: ROK II Art, side: UN, hex: C54.22, nation: rok, type: artillery, strength: 15, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump C54.22, side: UN, hex: C54.22, nation: rok, type: supply, sp: 1}
  - {id: ROK Brk, side: UN, hex: C54.27, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Mar, side: UN, hex: C55.13, nation: rok, type: marine, strength: 5, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK 8, side: UN, hex: C55.27, nation: rok, size: division, strength: 10, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: ROK I HQ, side: UN, hex: C57.21, nation: rok, type: hq, size: corps, throw: 8, ma: 0, move-ma: 16, move-mobility: truck, origin: stand-in, printed: [throw, ma]}
  - {id: ROK Brk (2), side: UN, hex: C57.21, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump C57.21, side: UN, hex: C57.21, nation: rok, type: supply, sp: 1}
  - {id: ROK Brk (3), side: UN, hex: C58.27, nation: rok, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK 3, side: UN, hex: C59.28, nation: rok, size: division, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: 35/25, side: UN, hex: C48.13, nation: us, formation: US 25 Inf, strength: 5, ar: 2, ma: 3, fec: true, origin: stand-in}
  - {id: 27/25, side: UN, hex: C49.12, nation: us, formation: US 25 Inf, strength: 5, ar: 2, ma: 3, fec: true, origin: stand-in}
  - {id: 24/25, side: UN, hex: C49.14, nation: us, formation: US 25 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 8 Army, side: UN, hex: C52.16, nation: us, type: hq, size: army, throw: 6, ma: 0, move-ma: 16, move-mobility: truck, origin: stand-in, printed: [throw, ma]}
  - {id: 89Tk/25, side: UN, hex: C52.16, nation: us, type: tank, size: battalion, formation: US 25 Inf, strength: 6, ar: 3, ma: 6, origin: stand-in}
  - {id: Art/25, side: UN, hex: C52.16, nation: us, type: artillery, formation: US 25 Inf, strength: 20, ar: 1, ma: 3, range: 3, move-ma: 14, move-mobility: truck, fec: true, origin: stand-in}
  - {id: Dump C52.16, side: UN, hex: C52.16, nation: us, type: supply, sp: 2}
  - {id: 21/24, side: UN, hex: C48.17, nation: us, formation: US 24 Inf, strength: 5, ar: 2, ma: 3, fec: true, origin: stand-in}
  - {id: 5/24, side: UN, hex: C49.13, nation: us, formation: US 24 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 34/24, side: UN, hex: C49.16, nation: us, formation: US 24 Inf, strength: 5, ar: 2, ma: 3, fec: true, origin: stand-in}
  - {id: 19/24, side: UN, hex: C50.18, nation: us, formation: US 24 Inf, strength: 5, ar: 2, ma: 3, fec: true, origin: stand-in}
  - {id: Art/24, side: UN, hex: C50.18, nation: us, type: artillery, formation: US 24 Inf, strength: 20, ar: 1, ma: 3, range: 3, move-ma: 14, move-mobility: truck, fec: true, origin: stand-in}
  - {id: 7/1Cav, side: UN, hex: C48.19, nation: us, formation: US 1 Cav, strength: 5, ar: 2, ma: 3, fec: true, origin: stand-in}
  - {id: 8/1Cav, side: UN, hex: C49.21, nation: us, formation: US 1 Cav, strength: 5, ar: 2, ma: 3, fec: true, origin: stand-in}
  - {id: 5/1Cav, side: UN, hex: C49.22, nation: us, formation: US 1 Cav, strength: 5, ar: 2, ma: 3, fec: true, origin: stand-in}
  - {id: Art/1Cav, side: UN, hex: C50.21, nation: us, type: artillery, formation: US 1 Cav, strength: 20, ar: 1, ma: 3, range: 3, move-ma: 14, move-mobility: truck, fec: true, origin: stand-in}
  - {id: Dump C50.21, side: UN, hex: C50.21, nation: us, type: supply, sp: 1}
  - {id: 1Tk/1Mar, side: UN, hex: C55.12, nation: usmc, type: tank, size: battalion, formation: US 1 Mar, strength: 7, ar: 4, ma: 6, origin: stand-in}
  - {id: 5/1Mar, side: UN, hex: C55.12, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 1-11/1Mar, side: UN, hex: C55.12, nation: usmc, type: artillery, size: battalion, formation: US 1 Mar, strength: 12, ar: 3, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Dump C55.12, side: UN, hex: C55.12, nation: us, type: supply, sp: 1}
  - {id: 9/2, side: UN, hex: C56.12, nation: us, formation: US 2 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 23/2, side: UN, hex: C56.12, nation: us, formation: US 2 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Art/2, side: UN, hex: C56.12, nation: us, type: artillery, formation: US 2 Inf, strength: 40, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: UN Trucks, side: UN, hex: C56.12, nation: us, type: truck, points: 1}
  - {id: Valley Forge, side: UN, hex: C52.10, nation: usn, type: carrier, capacity: 3, flak: 2, origin: stand-in, printed: [capacity]}
  - {id: F-51, side: UN, box: japan, nation: usaf, type: aircraft, model: F-51, role: fighter, air: 4, strength: 10, range: 100, origin: stand-in}
  - {id: F-51 (2), side: UN, box: japan, nation: usaf, type: aircraft, model: F-51, role: fighter, air: 4, strength: 10, range: 100, origin: stand-in}
  - {id: F-51 (3), side: UN, box: japan, nation: usaf, type: aircraft, model: F-51, role: fighter, air: 4, strength: 10, range: 100, origin: stand-in}
  - {id: F-80c, side: UN, box: japan, nation: usaf, type: aircraft, model: F-80c, role: fighter, air: 6, strength: 8, range: 80, origin: stand-in, printed: [strength]}
  - {id: F-80c (2), side: UN, box: japan, nation: usaf, type: aircraft, model: F-80c, role: fighter, air: 6, strength: 8, range: 80, origin: stand-in, printed: [strength]}
  - {id: C-47, side: UN, box: japan, nation: usaf, type: aircraft, model: C-47, role: transport, air: 0, strength: 0, range: 140, origin: stand-in, defence-only: true, capacity: 1/4}
  - {id: C-54, side: UN, box: japan, nation: usaf, type: aircraft, model: C-54, role: transport, air: 0, strength: 0, range: 300, origin: stand-in, defence-only: true, capacity: 1/2}
  - {id: F4U, side: UN, hex: C52.10, aboard: Valley Forge, nation: usn, type: aircraft, model: F4U, role: fighter, air: 4, strength: 12, range: 80, origin: stand-in}
  - {id: F4U (2), side: UN, hex: C52.10, aboard: Valley Forge, nation: usn, type: aircraft, model: F4U, role: fighter, air: 4, strength: 12, range: 80, origin: stand-in}
  - {id: F9F, side: UN, hex: C52.10, aboard: Valley Forge, nation: usn, type: aircraft, model: F9F, role: fighter, air: 6, strength: 5, range: 70, origin: stand-in}
  - {id: AD, side: UN, hex: C55.12, nation: usn, type: aircraft, model: AD, role: tactical, air: 4, strength: 18, range: 90, origin: stand-in, defence-only: true, printed: [air]}
# The number of spare breakdown regiments is a stand-in.
breakdowns:
  - {id: NK Brk (4), side: Communist, nation: nk, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK Brk (5), side: Communist, nation: nk, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK Brk (6), side: Communist, nation: nk, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK Brk (7), side: Communist, nation: nk, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Brk (4), side: UN, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Brk (5), side: UN, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Brk (6), side: UN, nation: rok, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
