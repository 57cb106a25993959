# The set-up printed as scenario 5.1. Values not listed under `printed` are stand-ins.
format: 1
game: forgotten-war
title: The Korean War
prompt: The whole first year, from the invasion to the summer of 1951.
scenario: 5.1
date: 1950-06-26
first: Communist
side: Communist
phase: refit
weather: flight
map: forgotten-war
setting-up: true
reserve-markers: {UN: 2, Communist: 4}
# Misprint: the UN's air bases are left out; these are those of 5.2.
control:
  UN: [C55.12, C56.12, B29.09, B33.01, C50.21, C59.23]
  Communist: [A02.07, A05.09, A07.12, A20.26, B17.27, A37.04, A23.20, A20.18]
markers:
  air-base-3: [A02.07, A05.09, A07.12, A20.26]
  air-base-2: [B17.27, A37.04, A23.20, A20.18, C55.12, C56.12, B29.09]
  air-base-1: [B33.01, C50.21, C59.23]
  hedgehog-1: [B40.12]
# The booklet leaves these to their owner. The hexes below are our choice, and can be changed as play begins.
free-to-set-up:
  any-base: [IL-2, Yak Mix]
units:
  - {id: 2 BC, side: Communist, hex: A02.06, nation: nk, type: security, size: brigade, strength: 3, ar: 1, ma: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 1 BC, side: Communist, hex: A38.03, nation: nk, type: security, size: brigade, strength: 4, ar: 2, ma: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump A38.03, side: Communist, hex: A38.03, nation: nk, type: supply, sp: 1}
  - {id: 2 NG, side: Communist, hex: A62.27, nation: nk, type: naval-garrison, size: battalion, strength: 1, ar: 1, ma: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 3 BC, side: Communist, hex: B14.14, nation: nk, type: security, size: brigade, strength: 3, ar: 1, ma: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 549, side: Communist, hex: B14.23, nation: nk, type: marine, strength: 3, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 3 NG, side: Communist, hex: B14.23, nation: nk, type: naval-garrison, size: battalion, strength: 1, ar: 1, ma: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 14/6, side: Communist, hex: B17.15, nation: nk, formation: NK 6 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: 13/6, side: Communist, hex: B25.15, nation: nk, formation: NK 6 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: 15/6, side: Communist, hex: B25.15, nation: nk, formation: NK 6 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: Art/6, side: Communist, hex: B25.15, nation: nk, type: artillery, formation: NK 6 Inf, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in}
  - {id: 12 MC, side: Communist, hex: B17.20, nation: nk, type: motorcycle, strength: 3, ar: 3, ma: 5, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 15, side: Communist, hex: B17.27, nation: nk, size: division, strength: 16, ar: 2, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 10, side: Communist, hex: B17.27, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 5 BC, side: Communist, hex: B17.27, nation: nk, type: security, size: brigade, strength: 3, ar: 2, ma: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 7 BC, side: Communist, hex: B17.27, nation: nk, type: security, size: brigade, strength: 3, ar: 1, ma: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Red Trucks, side: Communist, hex: B17.27, nation: nk, type: truck, points: 1}
  - {id: Dump B17.27, side: Communist, hex: B17.27, nation: nk, type: supply, sp: 2}
  - {id: NK I HQ, side: Communist, hex: B25.16, nation: nk, type: hq, size: corps, throw: 10, ma: 0, origin: stand-in, printed: [throw, ma]}
  - {id: NK I Art, side: Communist, hex: B25.16, nation: nk, type: artillery, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Wagons, side: Communist, hex: B25.16, nation: nk, type: wagon, points: 2}
  - {id: Dump B25.16, side: Communist, hex: B25.16, nation: nk, type: supply, sp: 10}
  - {id: 203Tk/105, side: Communist, hex: B26.15, nation: nk, type: tank, size: battalion, formation: NK 105 Arm, strength: 6, ar: 4, ma: 6, no-rebuild: true, origin: stand-in}
  - {id: NK 1, side: Communist, hex: B26.15, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 107Tk/105, side: Communist, hex: B32.15, nation: nk, type: tank, size: battalion, formation: NK 105 Arm, strength: 6, ar: 4, ma: 6, no-rebuild: true, origin: stand-in}
  - {id: 5/4, side: Communist, hex: B32.15, nation: nk, formation: NK 4 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: 18/4, side: Communist, hex: B32.15, nation: nk, formation: NK 4 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: 16/4, side: Communist, hex: B32.15, nation: nk, formation: NK 4 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Art/4, side: Communist, hex: B32.15, nation: nk, type: artillery, formation: NK 4 Inf, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in}
  - {id: NK GHQ Art, side: Communist, hex: B34.17, nation: nk, type: artillery, strength: 18, ar: 2, ma: 3, range: 4, no-rebuild: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 206/105, side: Communist, hex: B34.17, nation: nk, formation: NK 105 Arm, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: Trk/105, side: Communist, hex: B34.17, nation: nk, type: truck, formation: NK 105 Arm, sp: 1}
  - {id: 109Tk/105, side: Communist, hex: B36.14, nation: nk, type: tank, size: battalion, formation: NK 105 Arm, strength: 6, ar: 4, ma: 6, no-rebuild: true, origin: stand-in}
  - {id: NK 3, side: Communist, hex: B36.14, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 1 NG, side: Communist, hex: B36.28, nation: nk, type: naval-garrison, size: battalion, strength: 1, ar: 1, ma: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 13, side: Communist, hex: B36.28, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump B36.28, side: Communist, hex: B36.28, nation: nk, type: supply, sp: 1}
  - {id: NK 886, side: Communist, hex: B37.27, nation: nk, strength: 3, ar: 2, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK II HQ, side: Communist, hex: B39.15, nation: nk, type: hq, size: corps, throw: 10, ma: 0, origin: stand-in, printed: [throw, ma]}
  - {id: NK II Art, side: Communist, hex: B39.15, nation: nk, type: artillery, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 2, side: Communist, hex: B39.15, nation: nk, size: division, strength: 16, ar: 2, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump B39.15, side: Communist, hex: B39.15, nation: nk, type: supply, sp: 6}
  - {id: 17 MC, side: Communist, hex: B41.26, nation: nk, type: motorcycle, strength: 2, ar: 2, ma: 5, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 12Tk/12, side: Communist, hex: B44.15, nation: nk, type: tank, size: battalion, formation: NK 12 Inf, strength: 4, ar: 3, ma: 6, no-rebuild: true, origin: stand-in}
  - {id: 1/12, side: Communist, hex: B44.15, nation: nk, formation: NK 12 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in}
  - {id: 2/12, side: Communist, hex: B44.15, nation: nk, formation: NK 12 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in}
  - {id: 3/12, side: Communist, hex: B44.15, nation: nk, formation: NK 12 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in}
  - {id: Art/12, side: Communist, hex: B44.15, nation: nk, type: artillery, formation: NK 12 Inf, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in}
  - {id: 10/5, side: Communist, hex: B49.17, nation: nk, formation: NK 5 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 11/5, side: Communist, hex: B49.17, nation: nk, formation: NK 5 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in}
  - {id: 12/5, side: Communist, hex: B49.17, nation: nk, formation: NK 5 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in}
  - {id: Art/5, side: Communist, hex: B49.17, nation: nk, type: artillery, formation: NK 5 Inf, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in}
  - {id: Dump B49.17, side: Communist, hex: B49.17, nation: nk, type: supply, sp: 2}
  - {id: NK 766, side: Communist, hex: B50.14, nation: nk, strength: 5, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  # Misprint: the lines from here to C59.23 are printed under North Korea; they are ROK, as in 5.2.
  - {id: 2/6, side: UN, hex: B44.13, nation: rok, formation: ROK 6 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: Dump B44.13, side: UN, hex: B44.13, nation: rok, type: supply, sp: 1/4}
  - {id: ROK Brk, side: UN, hex: B42.06, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Brk (2), side: UN, hex: B51.13, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK 8, side: UN, hex: B56.06, nation: rok, size: division, strength: 10, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 2}
  - {id: ROK II HQ, side: UN, hex: B58.01, nation: rok, type: hq, size: corps, throw: 8, ma: 0, move-ma: 16, move-mobility: truck, origin: stand-in, printed: [throw, ma]}
  - {id: ROK 1 Sep, side: UN, hex: B58.01, nation: rok, size: battalion, strength: 1, ar: 2, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump B58.01, side: UN, hex: B58.01, nation: rok, type: supply, sp: 2}
  - {id: ROK 5, side: UN, hex: C30.12, nation: rok, size: division, strength: 10, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 2}
  - {id: ROK 1 Cav, side: UN, hex: C33.33, nation: rok, type: armored-car, size: battalion, strength: 3, ar: 2, ma: 6, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Brk (3), side: UN, hex: C35.31, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK 2, side: UN, hex: C37.27, nation: rok, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 2}
  - {id: Dump C37.27, side: UN, hex: C37.27, nation: rok, type: supply, sp: 1}
  - {id: ROK 3, side: UN, hex: C50.21, nation: rok, size: division, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 2}
  - {id: Dump C50.21, side: UN, hex: C50.21, nation: rok, type: supply, sp: 1}
  - {id: ROK Brk (4), side: UN, hex: C50.33, nation: rok, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Mar, side: UN, hex: C56.12, nation: rok, type: marine, strength: 5, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: UN Trucks, side: UN, hex: C56.12, nation: rok, type: truck, points: 1}
  - {id: ROK Brk (5), side: UN, hex: C59.23, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: IL-2, side: Communist, hex: B17.27, nation: nk, type: aircraft, model: IL-2, role: tactical, air: 2, strength: 12, range: 45, origin: stand-in, defence-only: true}
  - {id: Yak Mix, side: Communist, hex: B17.27, nation: nk, type: aircraft, model: Yak Mix, role: fighter, air: 2, strength: 2, range: 50, origin: stand-in}
  - {id: 12/1, side: UN, hex: B26.13, nation: rok, formation: ROK 1 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: 15/1, side: UN, hex: B29.12, nation: rok, formation: ROK 1 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: 11/1, side: UN, hex: B32.04, nation: rok, formation: ROK 1 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: Art/1, side: UN, hex: B32.04, nation: rok, type: artillery, size: battalion, formation: ROK 1 Inf, strength: 8, ar: 1, ma: 3, range: 3, origin: stand-in}
  - {id: ROK Brk (6), side: UN, hex: B27.14, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK I HQ, side: UN, hex: B30.08, nation: rok, type: hq, size: corps, throw: 8, ma: 0, move-ma: 16, move-mobility: truck, origin: stand-in, printed: [throw, ma]}
  - {id: ROK I Art, side: UN, hex: B30.08, nation: rok, type: artillery, strength: 15, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 18/Cap, side: UN, hex: B30.08, nation: rok, formation: ROK Cap Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: Dump B30.08, side: UN, hex: B30.08, nation: rok, type: supply, sp: 2}
  - {id: 17/Cap, side: UN, hex: B31.08, nation: rok, formation: ROK Cap Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: Dump B31.08, side: UN, hex: B31.08, nation: rok, type: supply, sp: 2}
  - {id: 1/Cap, side: UN, hex: B31.09, nation: rok, formation: ROK Cap Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: Dump B31.09, side: UN, hex: B31.09, nation: rok, type: supply, sp: 1}
  - {id: ROK 7, side: UN, hex: B32.10, nation: rok, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 2}
  - {id: ROK Brk (7), side: UN, hex: B32.13, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Brk (8), side: UN, hex: B34.12, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 7/6, side: UN, hex: B40.12, nation: rok, formation: ROK 6 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: 19/6, side: UN, hex: B41.10, nation: rok, formation: ROK 6 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: Dump B41.10, side: UN, hex: B41.10, nation: rok, type: supply, sp: 1}
# The number of spare breakdown regiments is a stand-in.
breakdowns:
  - {id: NK Brk, side: Communist, nation: nk, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK Brk (2), side: Communist, nation: nk, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK Brk (3), side: Communist, nation: nk, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK Brk (4), side: Communist, nation: nk, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Brk (9), side: UN, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Brk (10), side: UN, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Brk (11), side: UN, nation: rok, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Brk, side: Communist, nation: china, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Brk (2), side: Communist, nation: china, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Brk (3), side: Communist, nation: china, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Brk (4), side: Communist, nation: china, strength: 4, ar: 4, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Brk (5), side: Communist, nation: china, strength: 4, ar: 4, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
