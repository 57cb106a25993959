# The set-up printed as scenario 5.9. Values not listed under `printed` are stand-ins.
format: 1
game: forgotten-war
title: The Chinese Intervene
prompt: The campaign from China's great attack.
scenario: 5.9
date: 1950-11-26
first: UN
side: Communist
phase: refit
weather: no-flight
china: intervened
map: forgotten-war
front: true
setting-up: true
reserve-markers: {UN: 7, Communist: 7}
control:
  UN: [C55.12, C56.12, B17.27, A37.04, B29.09, B33.01, C50.21, C59.23, B53.11]
  Communist: [A02.07, A05.09, A07.12, A20.26, A23.20, A20.18]
markers:
  air-base-3: [A02.07, A05.09, A07.12, A20.26]
  air-base-2: [A23.20, A20.18, C55.12, C56.12, B17.27, A37.04, B29.09]
  air-base-1: [B33.01, C50.21, C59.23, B53.11]
# The booklet leaves these to their owner. The hexes below are our choice, and can be changed as play begins.
free-to-set-up:
  with-friends: [CCF 25 Art, CCF 27 Art, CCF 28 Art, CCF 47 Art, CCF 48 Art, CCF 26 Art, CCF 29 Art, Porters, Red Trucks, Dump A25.13 (2)]
  base-in-china: [Sov MiG 8, Sov MiG 8 (2), Sov MiG 8 (3)]
  at-sea: [Valley Forge, Phil. Sea]
  any-base: [F-51, F-51 (2), F-51 (3), F-51 (4), F-51 (5), F-80c, F-80c (2), C-54, C-119, F4U, F4U (2), F4U (3), F4U (4), F9F, F9F (2), AD, AD (2)]
units:
  - {id: NK 17, side: Communist, hex: A02.06, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: NK 47, side: Communist, hex: A02.07, nation: nk, size: division, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 1/12, side: Communist, hex: A31.27, nation: nk, formation: NK 12 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in}
  - {id: 2/12, side: Communist, hex: A33.24, nation: nk, formation: NK 12 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in}
  - {id: 10/5, side: Communist, hex: A35.23, nation: nk, formation: NK 5 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 38, side: Communist, hex: A61.32, nation: nk, size: division, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 41, side: Communist, hex: A62.29, nation: nk, size: division, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 24, side: Communist, hex: A62.32, nation: nk, size: division, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK IV HQ, side: Communist, hex: A62.33, nation: nk, type: hq, size: corps, throw: 8, ma: 0, origin: stand-in, printed: [throw, ma]}
  - {id: 50 Army, side: Communist, hex: A04.03, nation: china, type: hq, size: army, group: XIII, throw: 5, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 167, side: Communist, hex: A04.03, nation: china, size: division, group: XIII, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 148, side: Communist, hex: A06.03, nation: china, size: division, group: XIII, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 149, side: Communist, hex: A08.02, nation: china, size: division, group: XIII, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 150, side: Communist, hex: A10.03, nation: china, size: division, group: XIII, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 66 Army, side: Communist, hex: A11.06, nation: china, type: hq, size: army, group: XIII, throw: 5, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 196, side: Communist, hex: A12.04, nation: china, size: division, group: XIII, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 198, side: Communist, hex: A15.04, nation: china, size: division, group: XIII, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 197, side: Communist, hex: A16.04, nation: china, size: division, group: XIII, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 117, side: Communist, hex: A17.05, nation: china, size: division, group: XIII, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 116, side: Communist, hex: A19.05, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 39 Army, side: Communist, hex: A19.06, nation: china, type: hq, size: army, group: XIII, throw: 6, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 115, side: Communist, hex: A19.06, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump A19.06, side: Communist, hex: A19.06, nation: china, type: supply, sp: 4}
  - {id: CCF 118, side: Communist, hex: A20.05, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 120, side: Communist, hex: A20.07, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 119, side: Communist, hex: A21.06, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: 40 Army, side: Communist, hex: A22.05, nation: china, type: hq, size: army, group: XIII, throw: 6, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF Brk, side: Communist, hex: A22.05, nation: china, strength: 4, ar: 4, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 113, side: Communist, hex: A23.05, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: XIII Grp, side: Communist, hex: A23.07, nation: china, type: hq, size: army-group, group: XIII, throw: 10, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF Brk (2), side: Communist, hex: A23.07, nation: china, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump A23.07, side: Communist, hex: A23.07, nation: china, type: supply, sp: 5}
  - {id: CCF 112, side: Communist, hex: A24.04, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 38 Army, side: Communist, hex: A24.05, nation: china, type: hq, size: army, group: XIII, throw: 6, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 114, side: Communist, hex: A24.05, nation: china, size: division, group: XIII, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump A24.05, side: Communist, hex: A24.05, nation: china, type: supply, sp: 4}
  - {id: 42 Army, side: Communist, hex: A25.04, nation: china, type: hq, size: army, group: XIII, throw: 6, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 126, side: Communist, hex: A25.04, nation: china, size: division, group: XIII, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: IX Grp, side: Communist, hex: A25.13, nation: china, type: hq, size: army-group, group: IX, throw: 10, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: Dump A25.13, side: Communist, hex: A25.13, nation: china, type: supply, sp: 5}
  - {id: CCF 125, side: Communist, hex: A26.03, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Cav, side: Communist, hex: A27.03, nation: china, type: cavalry, strength: 4, ar: 3, ma: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 124, side: Communist, hex: A27.04, nation: china, size: division, group: XIII, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 78, side: Communist, hex: A27.17, nation: china, size: division, group: IX, strength: 10, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 88, side: Communist, hex: A28.17, nation: china, size: division, group: IX, strength: 10, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 60, side: Communist, hex: A30.11, nation: china, size: division, group: IX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 44 Art, side: Communist, hex: A30.11, nation: china, type: artillery, strength: 12, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 45 Art, side: Communist, hex: A30.11, nation: china, type: artillery, strength: 9, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 58, side: Communist, hex: A31.10, nation: china, size: division, group: IX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 20 Army, side: Communist, hex: A31.11, nation: china, type: hq, size: army, group: IX, throw: 5, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 59, side: Communist, hex: A31.11, nation: china, size: division, group: IX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 89, side: Communist, hex: A31.11, nation: china, size: division, group: IX, strength: 10, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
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
  - {id: CCF 25 Art, side: Communist, hex: A04.03, nation: china, type: artillery, strength: 13, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 27 Art, side: Communist, hex: A11.06, nation: china, type: artillery, strength: 13, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 28 Art, side: Communist, hex: A19.06, nation: china, type: artillery, strength: 13, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 47 Art, side: Communist, hex: A22.05, nation: china, type: artillery, strength: 9, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 48 Art, side: Communist, hex: A23.07, nation: china, type: artillery, strength: 9, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 26 Art, side: Communist, hex: A24.05, nation: china, type: artillery, strength: 9, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 29 Art, side: Communist, hex: A25.04, nation: china, type: artillery, strength: 9, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Porters, side: Communist, hex: A25.13, nation: china, type: porter, points: 8}
  - {id: Red Trucks, side: Communist, hex: A23.07, nation: china, type: truck, points: 3}
  - {id: Dump A25.13 (2), side: Communist, hex: A25.13, nation: china, type: supply, sp: 20}
  - {id: Sov MiG 8, side: Communist, hex: A02.07, nation: soviet, type: aircraft, model: MiG-15, role: fighter, air: 8, strength: 2, range: 60, origin: stand-in, printed: [air, strength]}
  - {id: Sov MiG 8 (2), side: Communist, hex: A05.09, nation: soviet, type: aircraft, model: MiG-15, role: fighter, air: 8, strength: 2, range: 60, origin: stand-in, printed: [air, strength]}
  - {id: Sov MiG 8 (3), side: Communist, hex: A07.12, nation: soviet, type: aircraft, model: MiG-15, role: fighter, air: 8, strength: 2, range: 60, origin: stand-in, printed: [air, strength]}
  - {id: 12/1, side: UN, hex: A15.03, nation: rok, formation: ROK 1 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: 15/1, side: UN, hex: A16.01, nation: rok, formation: ROK 1 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: Art/1, side: UN, hex: A16.01, nation: rok, type: artillery, size: battalion, formation: ROK 1 Inf, strength: 8, ar: 1, ma: 3, range: 3, origin: stand-in}
  - {id: 11/1, side: UN, hex: A16.03, nation: rok, formation: ROK 1 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: ROK Brk, side: UN, hex: A23.04, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK 7, side: UN, hex: A24.03, nation: rok, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 2}
  - {id: ROK Brk (2), side: UN, hex: A25.03, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK 8, side: UN, hex: A26.02, nation: rok, size: division, strength: 10, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: ROK Brk (3), side: UN, hex: A27.02, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Mar, side: UN, hex: A37.04, nation: rok, type: marine, strength: 5, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK 3, side: UN, hex: A53.20, nation: rok, size: division, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK I HQ, side: UN, hex: A57.17, nation: rok, type: hq, size: corps, throw: 8, ma: 0, move-ma: 16, move-mobility: truck, origin: stand-in, printed: [throw, ma]}
  - {id: ROK I Art, side: UN, hex: A57.17, nation: rok, type: artillery, strength: 15, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump A57.17, side: UN, hex: A57.17, nation: rok, type: supply, sp: 1}
  - {id: 17/Cap, side: UN, hex: A58.20, nation: rok, formation: ROK Cap Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: 18/Cap, side: UN, hex: A61.27, nation: rok, formation: ROK Cap Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: 1/Cap, side: UN, hex: A62.27, nation: rok, formation: ROK Cap Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: ROK II HQ, side: UN, hex: B23.33, nation: rok, type: hq, size: corps, throw: 8, ma: 0, move-ma: 16, move-mobility: truck, origin: stand-in, printed: [throw, ma]}
  - {id: 7/6, side: UN, hex: B23.33, nation: rok, formation: ROK 6 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: ROK II Art, side: UN, hex: B23.33, nation: rok, type: artillery, strength: 15, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump B23.33, side: UN, hex: B23.33, nation: rok, type: supply, sp: 2}
  - {id: 2/6, side: UN, hex: B24.33, nation: rok, formation: ROK 6 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: ROK III HQ, side: UN, hex: B30.08, nation: rok, type: hq, size: corps, throw: 8, ma: 0, move-ma: 16, move-mobility: truck, origin: stand-in, printed: [throw, ma]}
  - {id: ROK III Art, side: UN, hex: B30.08, nation: rok, type: artillery, strength: 15, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump B30.08, side: UN, hex: B30.08, nation: rok, type: supply, sp: 1}
  - {id: ROK 2, side: UN, hex: B31.09, nation: rok, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK 5, side: UN, hex: B42.01, nation: rok, size: division, strength: 10, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK 9, side: UN, hex: C37.27, nation: rok, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK 11, side: UN, hex: C44.24, nation: rok, size: division, strength: 10, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 21/24, side: UN, hex: A11.01, nation: us, formation: US 24 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 19/24, side: UN, hex: A13.01, nation: us, formation: US 24 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 6Tk/24, side: UN, hex: A15.01, nation: us, type: tank, size: battalion, formation: US 24 Inf, strength: 6, ar: 3, ma: 6, origin: stand-in}
  - {id: 5/24, side: UN, hex: A15.01, nation: us, formation: US 24 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Art/24, side: UN, hex: A15.01, nation: us, type: artillery, formation: US 24 Inf, strength: 40, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Trk/24, side: UN, hex: A15.01, nation: us, type: truck, formation: US 24 Inf, sp: 1}
  - {id: 35/25, side: UN, hex: A17.04, nation: us, formation: US 25 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 27/25, side: UN, hex: A18.03, nation: us, formation: US 25 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Art/25, side: UN, hex: A18.03, nation: us, type: artillery, formation: US 25 Inf, strength: 40, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Trk/25, side: UN, hex: A18.03, nation: us, type: truck, formation: US 25 Inf, sp: 1}
  - {id: 89Tk/25, side: UN, hex: A19.04, nation: us, type: tank, size: battalion, formation: US 25 Inf, strength: 6, ar: 3, ma: 6, origin: stand-in}
  - {id: 24/25, side: UN, hex: A20.04, nation: us, formation: US 25 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: US IX HQ, side: UN, hex: A19.01, nation: us, type: hq, size: corps, throw: 12, ma: 0, move-ma: 16, move-mobility: truck, origin: stand-in, printed: [throw, ma]}
  - {id: 8/1Cav, side: UN, hex: A19.01, nation: us, formation: US 1 Cav, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Turk, side: UN, hex: A19.01, nation: un, size: brigade, strength: 8, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: US 17 Art, side: UN, hex: A19.01, nation: us, type: artillery, size: battalion, strength: 13, ar: 2, ma: 4, range: 4, move-ma: 14, move-mobility: truck, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump A19.01, side: UN, hex: A19.01, nation: us, type: supply, sp: 3}
  - {id: 5/1Cav, side: UN, hex: B16.31, nation: us, formation: US 1 Cav, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 70Tk/1Cav, side: UN, hex: B18.29, nation: us, type: tank, size: battalion, formation: US 1 Cav, strength: 6, ar: 3, ma: 6, origin: stand-in}
  - {id: Art/1Cav, side: UN, hex: B18.29, nation: us, type: artillery, formation: US 1 Cav, strength: 40, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Trk/1Cav, side: UN, hex: B18.29, nation: us, type: truck, formation: US 1 Cav, sp: 1}
  - {id: 7/1Cav, side: UN, hex: B19.32, nation: us, formation: US 1 Cav, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 72Tk/2, side: UN, hex: A20.01, nation: us, type: tank, size: battalion, formation: US 2 Inf, strength: 6, ar: 3, ma: 6, origin: stand-in}
  - {id: Art/2, side: UN, hex: A20.01, nation: us, type: artillery, formation: US 2 Inf, strength: 40, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Trk/2, side: UN, hex: A20.01, nation: us, type: truck, formation: US 2 Inf, sp: 1}
  - {id: 23/2, side: UN, hex: A21.04, nation: us, formation: US 2 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 9/2, side: UN, hex: A21.05, nation: us, formation: US 2 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 38/2, side: UN, hex: A22.04, nation: us, formation: US 2 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 65/3, side: UN, hex: A32.01, nation: us, formation: US 3 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 7/3, side: UN, hex: A32.07, nation: us, formation: US 3 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 15/3, side: UN, hex: B32.28, nation: us, formation: US 3 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: US X HQ, side: UN, hex: A38.03, nation: us, type: hq, size: corps, throw: 15, ma: 0, move-ma: 16, move-mobility: truck, origin: stand-in, printed: [throw, ma]}
  - {id: 64Tk/3, side: UN, hex: A38.03, nation: us, type: tank, size: battalion, formation: US 3 Inf, strength: 6, ar: 3, ma: 6, origin: stand-in}
  - {id: Art/3, side: UN, hex: A38.03, nation: us, type: artillery, formation: US 3 Inf, strength: 40, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Trk/3, side: UN, hex: A38.03, nation: us, type: truck, formation: US 3 Inf, sp: 1}
  - {id: US 92 Art, side: UN, hex: A38.03, nation: us, type: armored-artillery, size: group, strength: 29, ar: 2, ma: 5, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: UN Trucks, side: UN, hex: A38.03, nation: us, type: truck, points: 1}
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
  - {id: 17/7, side: UN, hex: A44.22, nation: us, formation: US 7 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 73Tk/7, side: UN, hex: A46.10, nation: us, type: tank, size: battalion, formation: US 7 Inf, strength: 6, ar: 3, ma: 6, origin: stand-in}
  - {id: Art/7, side: UN, hex: A46.10, nation: us, type: artillery, formation: US 7 Inf, strength: 40, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Trk/7, side: UN, hex: A46.10, nation: us, type: truck, formation: US 7 Inf, sp: 1}
  - {id: 32/7, side: UN, hex: A46.19, nation: us, formation: US 7 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Phil, side: UN, hex: B14.23, nation: un, size: battalion, strength: 3, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: US I HQ, side: UN, hex: B16.34, nation: us, type: hq, size: corps, throw: 12, ma: 0, move-ma: 16, move-mobility: truck, origin: stand-in, printed: [throw, ma]}
  - {id: 27/CW, side: UN, hex: B16.34, nation: cw, size: brigade, formation: CW Inf, strength: 8, ar: 4, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Dump B16.34, side: UN, hex: B16.34, nation: us, type: supply, sp: 3}
  - {id: 29/CW, side: UN, hex: B31.09, nation: cw, size: brigade, formation: CW Inf, strength: 8, ar: 4, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 45RA/CW, side: UN, hex: B31.09, nation: cw, type: artillery, formation: CW Inf, strength: 12, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 8Hus/CW, side: UN, hex: B31.09, nation: cw, type: tank, size: battalion, formation: CW Inf, strength: 6, ar: 4, ma: 6, origin: stand-in}
  - {id: US 187, side: UN, hex: B17.27, nation: us, type: airborne, strength: 6, ar: 4, ma: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Thai, side: UN, hex: B17.27, nation: un, size: battalion, strength: 2, ar: 2, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: UN Trucks (2), side: UN, hex: B17.27, nation: us, type: truck, points: 2}
  - {id: Dump B17.27, side: UN, hex: B17.27, nation: us, type: supply, sp: 5}
  - {id: French, side: UN, hex: C56.12, nation: un, size: battalion, strength: 2, ar: 4, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Valley Forge, side: UN, hex: A45.03, nation: usn, type: carrier, capacity: 3, flak: 2, origin: stand-in, printed: [capacity]}
  - {id: Phil. Sea, side: UN, hex: A45.03, nation: usn, type: carrier, capacity: 3, flak: 2, origin: stand-in, printed: [capacity]}
  - {id: LC, side: UN, box: sea, nation: usn, type: landing-craft, points: 4}
  - {id: F-51, side: UN, hex: C55.12, nation: usaf, type: aircraft, model: F-51, role: fighter, air: 4, strength: 10, range: 100, origin: stand-in}
  - {id: F-51 (2), side: UN, hex: C56.12, nation: usaf, type: aircraft, model: F-51, role: fighter, air: 4, strength: 10, range: 100, origin: stand-in}
  - {id: F-51 (3), side: UN, hex: B17.27, nation: usaf, type: aircraft, model: F-51, role: fighter, air: 4, strength: 10, range: 100, origin: stand-in}
  - {id: F-51 (4), side: UN, hex: A37.04, nation: usaf, type: aircraft, model: F-51, role: fighter, air: 4, strength: 10, range: 100, origin: stand-in}
  - {id: F-51 (5), side: UN, hex: B29.09, nation: usaf, type: aircraft, model: F-51, role: fighter, air: 4, strength: 10, range: 100, origin: stand-in}
  - {id: F-80c, side: UN, hex: C55.12, nation: usaf, type: aircraft, model: F-80c, role: fighter, air: 6, strength: 8, range: 80, origin: stand-in, printed: [strength]}
  - {id: F-80c (2), side: UN, hex: C56.12, nation: usaf, type: aircraft, model: F-80c, role: fighter, air: 6, strength: 8, range: 80, origin: stand-in, printed: [strength]}
  - {id: C-54, side: UN, box: japan, nation: usaf, type: aircraft, model: C-54, role: transport, air: 0, strength: 0, range: 300, origin: stand-in, defence-only: true, capacity: 1/2}
  - {id: C-119, side: UN, box: japan, nation: usaf, type: aircraft, model: C-119, role: transport, air: 0, strength: 0, range: 200, origin: stand-in, defence-only: true, capacity: 1/2}
  - {id: F4U, side: UN, hex: A45.03, aboard: Valley Forge, nation: usn, type: aircraft, model: F4U, role: fighter, air: 4, strength: 12, range: 80, origin: stand-in}
  - {id: F4U (2), side: UN, hex: A45.03, aboard: Valley Forge, nation: usn, type: aircraft, model: F4U, role: fighter, air: 4, strength: 12, range: 80, origin: stand-in}
  - {id: F4U (3), side: UN, hex: A45.03, aboard: Valley Forge, nation: usn, type: aircraft, model: F4U, role: fighter, air: 4, strength: 12, range: 80, origin: stand-in}
  - {id: F4U (4), side: UN, hex: A45.03, aboard: Phil. Sea, nation: usn, type: aircraft, model: F4U, role: fighter, air: 4, strength: 12, range: 80, origin: stand-in}
  - {id: F9F, side: UN, hex: A45.03, aboard: Phil. Sea, nation: usn, type: aircraft, model: F9F, role: fighter, air: 6, strength: 5, range: 70, origin: stand-in}
  - {id: F9F (2), side: UN, hex: A45.03, aboard: Phil. Sea, nation: usn, type: aircraft, model: F9F, role: fighter, air: 6, strength: 5, range: 70, origin: stand-in}
  - {id: AD, side: UN, hex: B17.27, nation: usn, type: aircraft, model: AD, role: tactical, air: 4, strength: 18, range: 90, origin: stand-in, defence-only: true, printed: [air]}
  - {id: AD (2), side: UN, hex: A37.04, nation: usn, type: aircraft, model: AD, role: tactical, air: 4, strength: 18, range: 90, origin: stand-in, defence-only: true, printed: [air]}
dead:
  - {id: NK I HQ, side: Communist, nation: nk, type: hq, size: corps, throw: 10, ma: 0, origin: stand-in, printed: [throw, ma]}
  - {id: NK II HQ, side: Communist, nation: nk, type: hq, size: corps, throw: 10, ma: 0, origin: stand-in, printed: [throw, ma]}
  - {id: NK III HQ, side: Communist, nation: nk, type: hq, size: corps, throw: 8, ma: 0, origin: stand-in, printed: [throw, ma]}
  - {id: 5/4, side: Communist, nation: nk, formation: NK 4 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: 16/4, side: Communist, nation: nk, formation: NK 4 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 18/4, side: Communist, nation: nk, formation: NK 4 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: Art/4, side: Communist, nation: nk, type: artillery, formation: NK 4 Inf, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in}
  - {id: 11/5, side: Communist, nation: nk, formation: NK 5 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in}
  - {id: 12/5, side: Communist, nation: nk, formation: NK 5 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in}
  - {id: Art/5, side: Communist, nation: nk, type: artillery, formation: NK 5 Inf, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in}
  - {id: 13/6, side: Communist, nation: nk, formation: NK 6 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: 14/6, side: Communist, nation: nk, formation: NK 6 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: 15/6, side: Communist, nation: nk, formation: NK 6 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: Art/6, side: Communist, nation: nk, type: artillery, formation: NK 6 Inf, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in}
  - {id: 3/12, side: Communist, nation: nk, formation: NK 12 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in}
  - {id: Art/12, side: Communist, nation: nk, type: artillery, formation: NK 12 Inf, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in}
  - {id: 83/105, side: Communist, nation: nk, formation: NK 105 Arm, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: 206/105, side: Communist, nation: nk, formation: NK 105 Arm, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: NK 1, side: Communist, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 3, side: Communist, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 2, side: Communist, nation: nk, size: division, strength: 16, ar: 2, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 15, side: Communist, nation: nk, size: division, strength: 16, ar: 2, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 9, side: Communist, nation: nk, size: division, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 7, side: Communist, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 10, side: Communist, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 13, side: Communist, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 18, side: Communist, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 19, side: Communist, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 27, side: Communist, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 32, side: Communist, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 43, side: Communist, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 8, side: Communist, nation: nk, size: division, strength: 12, ar: 1, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 31, side: Communist, nation: nk, size: division, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 1 BC, side: Communist, nation: nk, type: security, size: brigade, strength: 4, ar: 2, ma: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 5 BC, side: Communist, nation: nk, type: security, size: brigade, strength: 3, ar: 2, ma: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 2 BC, side: Communist, nation: nk, type: security, size: brigade, strength: 3, ar: 1, ma: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 3 BC, side: Communist, nation: nk, type: security, size: brigade, strength: 3, ar: 1, ma: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 7 BC, side: Communist, nation: nk, type: security, size: brigade, strength: 3, ar: 1, ma: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 1 NG, side: Communist, nation: nk, type: naval-garrison, size: battalion, strength: 1, ar: 1, ma: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 2 NG, side: Communist, nation: nk, type: naval-garrison, size: battalion, strength: 1, ar: 1, ma: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 3 NG, side: Communist, nation: nk, type: naval-garrison, size: battalion, strength: 1, ar: 1, ma: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 766, side: Communist, nation: nk, strength: 5, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 886, side: Communist, nation: nk, strength: 3, ar: 2, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 549, side: Communist, nation: nk, type: marine, strength: 3, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 12 MC, side: Communist, nation: nk, type: motorcycle, strength: 3, ar: 3, ma: 5, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 17 MC, side: Communist, nation: nk, type: motorcycle, strength: 2, ar: 2, ma: 5, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 17 Tk, side: Communist, nation: nk, type: tank, size: battalion, strength: 3, ar: 2, ma: 5, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 42 Tk, side: Communist, nation: nk, type: tank, size: battalion, strength: 3, ar: 2, ma: 5, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK I Art, side: Communist, nation: nk, type: artillery, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK II Art, side: Communist, nation: nk, type: artillery, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK III Art, side: Communist, nation: nk, type: artillery, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK 1 Sep, side: UN, nation: rok, size: battalion, strength: 1, ar: 2, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK 1 Cav, side: UN, nation: rok, type: armored-car, size: battalion, strength: 3, ar: 2, ma: 6, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 19/6, side: UN, nation: rok, formation: ROK 6 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
# The number of spare breakdown regiments is a stand-in.
breakdowns:
  - {id: NK Brk, side: Communist, nation: nk, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK Brk (2), side: Communist, nation: nk, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK Brk (3), side: Communist, nation: nk, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK Brk (4), side: Communist, nation: nk, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Brk (4), side: UN, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Brk (5), side: UN, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Brk (6), side: UN, nation: rok, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Brk (3), side: Communist, nation: china, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Brk (4), side: Communist, nation: china, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Brk (5), side: Communist, nation: china, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Brk (6), side: Communist, nation: china, strength: 4, ar: 4, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Brk (7), side: Communist, nation: china, strength: 4, ar: 4, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
