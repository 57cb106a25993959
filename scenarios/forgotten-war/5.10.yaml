# The set-up printed as scenario 5.10. Values not listed under `printed` are stand-ins.
format: 1
game: forgotten-war
title: Ridgeway Duels for Korea
prompt: The campaign from January 1951, with Seoul lost again.
scenario: 5.10
date: 1951-01-08
phase: weather
china: intervened
map: forgotten-war
front: true
setting-up: true
reserve-markers: {UN: 10, Communist: 8}
# Misprint: the base in C50.21 (Taegu) is printed as B50.21.
control:
  UN: [C55.12, C56.12, B33.01, C50.21, C59.23, B42.01, C37.27]
  Communist: [A02.07, A05.09, A07.12, A20.26, A23.20, A20.18, B17.27, A37.04, B29.09, B53.11]
markers:
  air-base-3: [A02.07, A05.09, A07.12, A20.26]
  air-base-2: [A23.20, A20.18, B17.27, A37.04, B29.09, C55.12, C56.12, B33.01]
  air-base-1: [B53.11, C50.21, C59.23, B42.01, C37.27]
# The booklet leaves these to their owner. The hexes below are our choice, and can be changed as play begins.
free-to-set-up:
  with-friends: [CCF Brk, CCF Brk (2), CCF 25 Art, CCF 27 Art, CCF 28 Art, CCF 47 Art, CCF 48 Art, CCF 26 Art, CCF 29 Art, Porters, Red Trucks, Dump B31.09 (2)]
  base-in-china: [Sov MiG 8, Sov MiG 8 (2), Sov MiG 8 (3), Sov MiG 9, Sov MiG 9 (2), CCF MiG-15, CCF MiG-15 (2), CCF IL-10, CCF Tu-2, CCF La-9]
  at-sea: [Valley Forge, Phil. Sea]
  any-base: [F-51, F-51 (2), F-51 (3), F-51 (4), F-51 (5), F-80c, F-80c (2), F-84, F-84 (2), F-86e, F-86e (2), C-54, C-119, F4U, F4U (2), F4U (3), F4U (4), F9F, F9F (2), AD, AD (2)]
units:
  - {id: NK 24, side: Communist, hex: B14.23, nation: nk, size: division, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK III HQ, side: Communist, hex: B16.34, nation: nk, type: hq, size: corps, throw: 8, ma: 0, origin: stand-in, printed: [throw, ma]}
  - {id: NK 3, side: Communist, hex: B16.34, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma], lost: 3}
  - {id: NK 1, side: Communist, hex: B17.34, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma], lost: 3}
  - {id: NK IV HQ, side: Communist, hex: B17.27, nation: nk, type: hq, size: corps, throw: 8, ma: 0, origin: stand-in, printed: [throw, ma]}
  - {id: 10/5, side: Communist, hex: B17.27, nation: nk, formation: NK 5 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump B17.27, side: Communist, hex: B17.27, nation: nk, type: supply, sp: 2}
  - {id: NK 47, side: Communist, hex: B30.05, nation: nk, size: division, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 17, side: Communist, hex: B30.05, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: 1/12, side: Communist, hex: B40.07, nation: nk, formation: NK 12 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in}
  - {id: 2/12, side: Communist, hex: B40.07, nation: nk, formation: NK 12 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in}
  - {id: NK 43, side: Communist, hex: B41.07, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: NK 7, side: Communist, hex: B41.09, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: NK V HQ, side: Communist, hex: B41.10, nation: nk, type: hq, size: corps, throw: 8, ma: 0, origin: stand-in, printed: [throw, ma]}
  - {id: NK V Art, side: Communist, hex: B41.10, nation: nk, type: artillery, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK Brk, side: Communist, hex: B41.10, nation: nk, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump B41.10, side: Communist, hex: B41.10, nation: nk, type: supply, sp: 5}
  - {id: 14/6, side: Communist, hex: B42.08, nation: nk, formation: NK 6 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: 15/6, side: Communist, hex: B42.08, nation: nk, formation: NK 6 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: NK 27, side: Communist, hex: B44.07, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: NK 2, side: Communist, hex: B47.07, nation: nk, size: division, strength: 16, ar: 2, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma], lost: 2}
  - {id: NK 10, side: Communist, hex: B47.09, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: NK II Art, side: Communist, hex: B47.09, nation: nk, type: artillery, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 9, side: Communist, hex: B48.08, nation: nk, size: division, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK II HQ, side: Communist, hex: B48.09, nation: nk, type: hq, size: corps, throw: 10, ma: 0, origin: stand-in, printed: [throw, ma]}
  - {id: NK 31, side: Communist, hex: B48.09, nation: nk, size: division, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump B48.09, side: Communist, hex: B48.09, nation: nk, type: supply, sp: 4}
  - {id: NK Brk (2), side: Communist, hex: B49.17, nation: nk, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 81, side: Communist, hex: A35.03, nation: china, size: division, group: IX, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: 27 Army, side: Communist, hex: A36.03, nation: china, type: hq, size: army, group: IX, throw: 5, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 80, side: Communist, hex: A36.03, nation: china, size: division, group: IX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 2}
  - {id: 26 Army, side: Communist, hex: A37.04, nation: china, type: hq, size: army, group: IX, throw: 5, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 79, side: Communist, hex: A37.04, nation: china, size: division, group: IX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 2}
  - {id: CCF 44 Art, side: Communist, hex: A37.04, nation: china, type: artillery, strength: 12, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 45 Art, side: Communist, hex: A37.04, nation: china, type: artillery, strength: 9, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: IX Grp, side: Communist, hex: A38.03, nation: china, type: hq, size: army-group, group: IX, throw: 10, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 77, side: Communist, hex: A38.03, nation: china, size: division, group: IX, strength: 10, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump A38.03, side: Communist, hex: A38.03, nation: china, type: supply, sp: 2}
  - {id: CCF 76, side: Communist, hex: A39.04, nation: china, size: division, group: IX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 2}
  - {id: CCF 78, side: Communist, hex: A43.06, nation: china, size: division, group: IX, strength: 10, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 50 Army, side: Communist, hex: B30.06, nation: china, type: hq, size: army, group: XIII, throw: 5, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 116, side: Communist, hex: B30.08, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 149, side: Communist, hex: B31.05, nation: china, size: division, group: XIII, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: 39 Army, side: Communist, hex: B31.08, nation: china, type: hq, size: army, group: XIII, throw: 6, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 117, side: Communist, hex: B31.08, nation: china, size: division, group: XIII, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: XIII Grp, side: Communist, hex: B31.09, nation: china, type: hq, size: army-group, group: XIII, throw: 10, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF Cav, side: Communist, hex: B31.09, nation: china, type: cavalry, strength: 4, ar: 3, ma: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump B31.09, side: Communist, hex: B31.09, nation: china, type: supply, sp: 4}
  - {id: CCF 150, side: Communist, hex: B32.04, nation: china, size: division, group: XIII, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 148, side: Communist, hex: B33.05, nation: china, size: division, group: XIII, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 115, side: Communist, hex: B33.09, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: CCF 167, side: Communist, hex: B34.05, nation: china, size: division, group: XIII, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: CCF 124, side: Communist, hex: B34.08, nation: china, size: division, group: XIII, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: CCF 113, side: Communist, hex: B35.06, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: 42 Army, side: Communist, hex: B35.09, nation: china, type: hq, size: army, group: XIII, throw: 6, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 126, side: Communist, hex: B35.09, nation: china, size: division, group: XIII, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: Dump B35.09, side: Communist, hex: B35.09, nation: china, type: supply, sp: 1}
  - {id: CCF 58, side: Communist, hex: B35.29, nation: china, size: division, group: IX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 2}
  - {id: 38 Army, side: Communist, hex: B36.05, nation: china, type: hq, size: army, group: XIII, throw: 6, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 114, side: Communist, hex: B36.05, nation: china, size: division, group: XIII, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump B36.05, side: Communist, hex: B36.05, nation: china, type: supply, sp: 2}
  - {id: CCF 125, side: Communist, hex: B36.08, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 40 Army, side: Communist, hex: B36.10, nation: china, type: hq, size: army, group: XIII, throw: 6, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 118, side: Communist, hex: B36.10, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: Dump B36.10, side: Communist, hex: B36.10, nation: china, type: supply, sp: 2}
  - {id: 20 Army, side: Communist, hex: B36.28, nation: china, type: hq, size: army, group: IX, throw: 5, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 59, side: Communist, hex: B36.28, nation: china, size: division, group: IX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: CCF 112, side: Communist, hex: B37.06, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: CCF 120, side: Communist, hex: B37.09, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: CCF 119, side: Communist, hex: B37.11, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 196, side: Communist, hex: B39.09, nation: china, size: division, group: XIII, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 198, side: Communist, hex: B39.11, nation: china, size: division, group: XIII, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: 66 Army, side: Communist, hex: B40.12, nation: china, type: hq, size: army, group: XIII, throw: 5, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: Dump B40.12, side: Communist, hex: B40.12, nation: china, type: supply, sp: 2}
  - {id: CCF 197, side: Communist, hex: B41.11, nation: china, size: division, group: XIII, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 60, side: Communist, hex: B41.26, nation: china, size: division, group: IX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 2}
  - {id: CCF Brk, side: Communist, hex: B30.06, nation: china, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Brk (2), side: Communist, hex: B31.08, nation: china, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 25 Art, side: Communist, hex: B31.09, nation: china, type: artillery, strength: 13, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 27 Art, side: Communist, hex: B35.09, nation: china, type: artillery, strength: 13, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 28 Art, side: Communist, hex: B36.05, nation: china, type: artillery, strength: 13, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 47 Art, side: Communist, hex: B36.10, nation: china, type: artillery, strength: 9, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 48 Art, side: Communist, hex: B40.12, nation: china, type: artillery, strength: 9, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 26 Art, side: Communist, hex: B30.06, nation: china, type: artillery, strength: 9, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 29 Art, side: Communist, hex: B31.08, nation: china, type: artillery, strength: 9, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Porters, side: Communist, hex: B31.09, nation: china, type: porter, points: 8}
  - {id: Red Trucks, side: Communist, hex: B31.09, nation: china, type: truck, points: 3}
  - {id: Dump B31.09 (2), side: Communist, hex: B31.09, nation: china, type: supply, sp: 4}
  - {id: Sov MiG 8, side: Communist, hex: A02.07, nation: soviet, type: aircraft, model: MiG-15, role: fighter, air: 8, strength: 2, range: 60, origin: stand-in, printed: [air, strength]}
  - {id: Sov MiG 8 (2), side: Communist, hex: A05.09, nation: soviet, type: aircraft, model: MiG-15, role: fighter, air: 8, strength: 2, range: 60, origin: stand-in, printed: [air, strength]}
  - {id: Sov MiG 8 (3), side: Communist, hex: A07.12, nation: soviet, type: aircraft, model: MiG-15, role: fighter, air: 8, strength: 2, range: 60, origin: stand-in, printed: [air, strength]}
  - {id: Sov MiG 9, side: Communist, hex: A20.26, nation: soviet, type: aircraft, model: MiG-15, role: fighter, air: 9, strength: 2, range: 60, origin: stand-in, printed: [air, strength]}
  - {id: Sov MiG 9 (2), side: Communist, hex: A02.07, nation: soviet, type: aircraft, model: MiG-15, role: fighter, air: 9, strength: 2, range: 60, origin: stand-in, printed: [air, strength]}
  - {id: CCF MiG-15, side: Communist, hex: A05.09, nation: china, type: aircraft, model: MiG-15, role: fighter, air: 7, strength: 2, range: 60, origin: stand-in}
  - {id: CCF MiG-15 (2), side: Communist, hex: A07.12, nation: china, type: aircraft, model: MiG-15, role: fighter, air: 7, strength: 2, range: 60, origin: stand-in}
  - {id: CCF IL-10, side: Communist, hex: A20.26, nation: china, type: aircraft, model: IL-10, role: tactical, air: 2, strength: 14, range: 45, origin: stand-in, defence-only: true}
  - {id: CCF Tu-2, side: Communist, hex: A02.07, nation: china, type: aircraft, model: Tu-2, role: tactical, air: 2, strength: 10, range: 110, origin: stand-in, defence-only: true}
  - {id: CCF La-9, side: Communist, hex: A05.09, nation: china, type: aircraft, model: La-9, role: fighter, air: 3, strength: 2, range: 90, origin: stand-in}
  - {id: 11/1, side: UN, hex: B35.02, nation: rok, formation: ROK 1 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: 15/1, side: UN, hex: B36.02, nation: rok, formation: ROK 1 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: 12/1, side: UN, hex: C36.33, nation: rok, formation: ROK 1 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: Art/1, side: UN, hex: C36.33, nation: rok, type: artillery, size: battalion, formation: ROK 1 Inf, strength: 8, ar: 1, ma: 3, range: 3, origin: stand-in}
  - {id: 19/6, side: UN, hex: B36.01, nation: rok, formation: ROK 6 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: ROK II Art, side: UN, hex: B36.01, nation: rok, type: artillery, strength: 15, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 2/6, side: UN, hex: B37.02, nation: rok, formation: ROK 6 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: ROK 5, side: UN, hex: B40.04, nation: rok, size: division, strength: 10, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: ROK 8, side: UN, hex: B41.05, nation: rok, size: division, strength: 10, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: ROK Brk, side: UN, hex: B41.06, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK 9, side: UN, hex: B50.05, nation: rok, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK 3, side: UN, hex: B53.01, nation: rok, size: division, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: ROK III HQ, side: UN, hex: B53.01, nation: rok, type: hq, size: corps, throw: 8, ma: 0, move-ma: 16, move-mobility: truck, origin: stand-in, printed: [throw, ma]}
  - {id: ROK III Art, side: UN, hex: B53.01, nation: rok, type: artillery, strength: 15, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump B53.01, side: UN, hex: B53.01, nation: rok, type: supply, sp: 2}
  - {id: ROK 7, side: UN, hex: B53.05, nation: rok, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 2}
  - {id: 18/Cap, side: UN, hex: B55.06, nation: rok, formation: ROK Cap Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: 17/Cap, side: UN, hex: B56.06, nation: rok, formation: ROK Cap Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: 1/Cap, side: UN, hex: B57.06, nation: rok, formation: ROK Cap Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: ROK I HQ, side: UN, hex: B58.01, nation: rok, type: hq, size: corps, throw: 8, ma: 0, move-ma: 16, move-mobility: truck, origin: stand-in, printed: [throw, ma]}
  - {id: ROK I Art, side: UN, hex: B58.01, nation: rok, type: artillery, strength: 15, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Brk (2), side: UN, hex: B58.01, nation: rok, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump B58.01, side: UN, hex: B58.01, nation: rok, type: supply, sp: 2}
  - {id: ROK 11, side: UN, hex: C30.12, nation: rok, size: division, strength: 10, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK II HQ, side: UN, hex: C37.27, nation: rok, type: hq, size: corps, throw: 8, ma: 0, move-ma: 16, move-mobility: truck, origin: stand-in, printed: [throw, ma]}
  - {id: Dump C37.27, side: UN, hex: C37.27, nation: rok, type: supply, sp: 1}
  - {id: ROK 2, side: UN, hex: C44.34, nation: rok, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 2}
  - {id: ROK Mar, side: UN, hex: C56.12, nation: rok, type: marine, strength: 5, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump C56.12, side: UN, hex: C56.12, nation: rok, type: supply, sp: 1}
  - {id: 15/3, side: UN, hex: B33.01, nation: us, formation: US 3 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 7/3, side: UN, hex: C33.28, nation: us, formation: US 3 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 64Tk/3, side: UN, hex: C33.28, nation: us, type: tank, size: battalion, formation: US 3 Inf, strength: 6, ar: 3, ma: 6, origin: stand-in}
  - {id: Art/3, side: UN, hex: C33.28, nation: us, type: artillery, formation: US 3 Inf, strength: 40, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Trk/3, side: UN, hex: C33.28, nation: us, type: truck, formation: US 3 Inf, sp: 1}
  - {id: US I HQ, side: UN, hex: C35.31, nation: us, type: hq, size: corps, throw: 12, ma: 0, move-ma: 16, move-mobility: truck, origin: stand-in, printed: [throw, ma]}
  - {id: 65/3, side: UN, hex: C35.31, nation: us, formation: US 3 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: UN Trucks, side: UN, hex: C35.31, nation: us, type: truck, points: 1}
  - {id: Dump C35.31, side: UN, hex: C35.31, nation: us, type: supply, sp: 4}
  - {id: 35/25, side: UN, hex: B34.01, nation: us, formation: US 25 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 24/25, side: UN, hex: C34.33, nation: us, formation: US 25 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Turk, side: UN, hex: C34.33, nation: un, size: brigade, strength: 8, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 27/25, side: UN, hex: C33.33, nation: us, formation: US 25 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 89Tk/25, side: UN, hex: C33.33, nation: us, type: tank, size: battalion, formation: US 25 Inf, strength: 6, ar: 3, ma: 6, origin: stand-in}
  - {id: Art/25, side: UN, hex: C33.33, nation: us, type: artillery, formation: US 25 Inf, strength: 40, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Trk/25, side: UN, hex: C33.33, nation: us, type: truck, formation: US 25 Inf, sp: 1}
  - {id: 27/CW, side: UN, hex: B38.02, nation: cw, size: brigade, formation: CW Inf, strength: 8, ar: 4, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 8Hus/CW, side: UN, hex: B38.02, nation: cw, type: tank, size: battalion, formation: CW Inf, strength: 6, ar: 4, ma: 6, origin: stand-in}
  - {id: 29/CW, side: UN, hex: C32.34, nation: cw, size: brigade, formation: CW Inf, strength: 8, ar: 4, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Thai, side: UN, hex: C32.34, nation: un, size: battalion, strength: 2, ar: 2, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: US IX HQ, side: UN, hex: B39.01, nation: us, type: hq, size: corps, throw: 12, ma: 0, move-ma: 16, move-mobility: truck, origin: stand-in, printed: [throw, ma]}
  - {id: 6Tk/24, side: UN, hex: B39.01, nation: us, type: tank, size: battalion, formation: US 24 Inf, strength: 6, ar: 3, ma: 6, origin: stand-in}
  - {id: 45RA/CW, side: UN, hex: B39.01, nation: cw, type: artillery, formation: CW Inf, strength: 12, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: UN Trucks (2), side: UN, hex: B39.01, nation: us, type: truck, points: 1}
  - {id: Dump B39.01, side: UN, hex: B39.01, nation: us, type: supply, sp: 4}
  - {id: 19/24, side: UN, hex: B39.03, nation: us, formation: US 24 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 21/24, side: UN, hex: B40.02, nation: us, formation: US 24 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Art/24, side: UN, hex: B40.02, nation: us, type: artillery, formation: US 24 Inf, strength: 40, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Trk/24, side: UN, hex: B40.02, nation: us, type: truck, formation: US 24 Inf, sp: 1}
  - {id: 5/24, side: UN, hex: B40.05, nation: us, formation: US 24 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 8/1Cav, side: UN, hex: B42.01, nation: us, formation: US 1 Cav, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 7/1Cav, side: UN, hex: C41.33, nation: us, formation: US 1 Cav, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Art/1Cav, side: UN, hex: C41.33, nation: us, type: artillery, formation: US 1 Cav, strength: 40, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Trk/1Cav, side: UN, hex: C41.33, nation: us, type: truck, formation: US 1 Cav, sp: 1}
  - {id: 70Tk/1Cav, side: UN, hex: C42.33, nation: us, type: tank, size: battalion, formation: US 1 Cav, strength: 6, ar: 3, ma: 6, origin: stand-in}
  - {id: Phil, side: UN, hex: C42.33, nation: un, size: battalion, strength: 3, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Greek, side: UN, hex: C42.33, nation: un, size: battalion, strength: 2, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 5/1Cav, side: UN, hex: C44.32, nation: us, formation: US 1 Cav, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 23/2, side: UN, hex: B42.06, nation: us, formation: US 2 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 38/2, side: UN, hex: B43.06, nation: us, formation: US 2 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: French, side: UN, hex: B43.06, nation: un, size: battalion, strength: 2, ar: 4, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 9/2, side: UN, hex: C44.30, nation: us, formation: US 2 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Dutch, side: UN, hex: C44.30, nation: un, size: battalion, strength: 2, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 72Tk/2, side: UN, hex: C50.33, nation: us, type: tank, size: battalion, formation: US 2 Inf, strength: 6, ar: 3, ma: 6, origin: stand-in}
  - {id: Art/2, side: UN, hex: C50.33, nation: us, type: artillery, formation: US 2 Inf, strength: 40, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Trk/2, side: UN, hex: C50.33, nation: us, type: truck, formation: US 2 Inf, sp: 1}
  - {id: 17/7, side: UN, hex: B45.03, nation: us, formation: US 7 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in, printed: [strength, ar, ma]}
  - {id: US X HQ, side: UN, hex: B47.01, nation: us, type: hq, size: corps, throw: 15, ma: 0, move-ma: 16, move-mobility: truck, origin: stand-in, printed: [throw, ma]}
  - {id: 32/7, side: UN, hex: B47.01, nation: us, formation: US 7 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in, printed: [strength, ar, ma]}
  - {id: US 92 Art, side: UN, hex: B47.01, nation: us, type: armored-artillery, size: group, strength: 29, ar: 2, ma: 5, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: UN Trucks (3), side: UN, hex: B47.01, nation: us, type: truck, points: 1}
  - {id: Dump B47.01, side: UN, hex: B47.01, nation: us, type: supply, sp: 4}
  - {id: 73Tk/7, side: UN, hex: C50.21, nation: us, type: tank, size: battalion, formation: US 7 Inf, strength: 6, ar: 3, ma: 6, origin: stand-in}
  - {id: Art/7, side: UN, hex: C50.21, nation: us, type: artillery, formation: US 7 Inf, strength: 40, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Trk/7, side: UN, hex: C50.21, nation: us, type: truck, formation: US 7 Inf, sp: 1}
  - {id: US 187, side: UN, hex: C45.30, nation: us, type: airborne, strength: 6, ar: 4, ma: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: US 17 Art, side: UN, hex: C55.12, nation: us, type: artillery, size: battalion, strength: 13, ar: 2, ma: 4, range: 4, move-ma: 14, move-mobility: truck, origin: stand-in, printed: [strength, ar, ma]}
  - {id: LC, side: UN, box: sea, nation: usn, type: landing-craft, points: 4}
  - {id: 1/1Mar, side: UN, box: sea, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 7/1Mar, side: UN, box: sea, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 1Tk/1Mar, side: UN, box: sea, nation: usmc, type: tank, size: battalion, formation: US 1 Mar, strength: 7, ar: 4, ma: 6, origin: stand-in}
  - {id: Art/1Mar, side: UN, box: sea, nation: usmc, type: artillery, formation: US 1 Mar, strength: 44, ar: 3, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Trk/1Mar, side: UN, box: sea, nation: usmc, type: truck, formation: US 1 Mar, sp: 1}
  - {id: Valley Forge, side: UN, hex: B47.31, nation: usn, type: carrier, capacity: 3, flak: 2, origin: stand-in, printed: [capacity]}
  - {id: Phil. Sea, side: UN, hex: B47.31, nation: usn, type: carrier, capacity: 3, flak: 2, origin: stand-in, printed: [capacity]}
  - {id: F-51, side: UN, hex: C55.12, nation: usaf, type: aircraft, model: F-51, role: fighter, air: 4, strength: 10, range: 100, origin: stand-in}
  - {id: F-51 (2), side: UN, hex: C56.12, nation: usaf, type: aircraft, model: F-51, role: fighter, air: 4, strength: 10, range: 100, origin: stand-in}
  - {id: F-51 (3), side: UN, hex: B33.01, nation: usaf, type: aircraft, model: F-51, role: fighter, air: 4, strength: 10, range: 100, origin: stand-in}
  - {id: F-51 (4), side: UN, hex: C55.12, nation: usaf, type: aircraft, model: F-51, role: fighter, air: 4, strength: 10, range: 100, origin: stand-in}
  - {id: F-51 (5), side: UN, hex: C56.12, nation: usaf, type: aircraft, model: F-51, role: fighter, air: 4, strength: 10, range: 100, origin: stand-in}
  - {id: F-80c, side: UN, hex: B33.01, nation: usaf, type: aircraft, model: F-80c, role: fighter, air: 6, strength: 8, range: 80, origin: stand-in, printed: [strength]}
  - {id: F-80c (2), side: UN, hex: C55.12, nation: usaf, type: aircraft, model: F-80c, role: fighter, air: 6, strength: 8, range: 80, origin: stand-in, printed: [strength]}
  - {id: F-84, side: UN, hex: C56.12, nation: usaf, type: aircraft, model: F-84, role: fighter, air: 6, strength: 10, range: 100, origin: stand-in}
  - {id: F-84 (2), side: UN, hex: B33.01, nation: usaf, type: aircraft, model: F-84, role: fighter, air: 6, strength: 10, range: 100, origin: stand-in}
  - {id: F-86e, side: UN, hex: C55.12, nation: usaf, type: aircraft, model: F-86e, role: fighter, air: 9, strength: 3, range: 80, origin: stand-in}
  - {id: F-86e (2), side: UN, hex: C56.12, nation: usaf, type: aircraft, model: F-86e, role: fighter, air: 9, strength: 3, range: 80, origin: stand-in}
  - {id: C-54, side: UN, box: japan, nation: usaf, type: aircraft, model: C-54, role: transport, air: 0, strength: 0, range: 300, origin: stand-in, defence-only: true, capacity: 1/2}
  - {id: C-119, side: UN, box: japan, nation: usaf, type: aircraft, model: C-119, role: transport, air: 0, strength: 0, range: 200, origin: stand-in, defence-only: true, capacity: 1/2}
  - {id: F4U, side: UN, hex: B47.31, aboard: Valley Forge, nation: usn, type: aircraft, model: F4U, role: fighter, air: 4, strength: 12, range: 80, origin: stand-in}
  - {id: F4U (2), side: UN, hex: B47.31, aboard: Valley Forge, nation: usn, type: aircraft, model: F4U, role: fighter, air: 4, strength: 12, range: 80, origin: stand-in}
  - {id: F4U (3), side: UN, hex: B47.31, aboard: Valley Forge, nation: usn, type: aircraft, model: F4U, role: fighter, air: 4, strength: 12, range: 80, origin: stand-in}
  - {id: F4U (4), side: UN, hex: B47.31, aboard: Phil. Sea, nation: usn, type: aircraft, model: F4U, role: fighter, air: 4, strength: 12, range: 80, origin: stand-in}
  - {id: F9F, side: UN, hex: B47.31, aboard: Phil. Sea, nation: usn, type: aircraft, model: F9F, role: fighter, air: 6, strength: 5, range: 70, origin: stand-in}
  - {id: F9F (2), side: UN, hex: B47.31, aboard: Phil. Sea, nation: usn, type: aircraft, model: F9F, role: fighter, air: 6, strength: 5, range: 70, origin: stand-in}
  - {id: AD, side: UN, hex: B33.01, nation: usn, type: aircraft, model: AD, role: tactical, air: 4, strength: 18, range: 90, origin: stand-in, defence-only: true, printed: [air]}
  - {id: AD (2), side: UN, hex: C55.12, nation: usn, type: aircraft, model: AD, role: tactical, air: 4, strength: 18, range: 90, origin: stand-in, defence-only: true, printed: [air]}
dead:
  - {id: CCF 88, side: Communist, nation: china, size: division, group: IX, strength: 10, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 89, side: Communist, nation: china, size: division, group: IX, strength: 10, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 90, side: Communist, nation: china, size: division, group: IX, strength: 10, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK I HQ, side: Communist, nation: nk, type: hq, size: corps, throw: 10, ma: 0, origin: stand-in, printed: [throw, ma]}
  - {id: 5/4, side: Communist, nation: nk, formation: NK 4 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: 16/4, side: Communist, nation: nk, formation: NK 4 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 18/4, side: Communist, nation: nk, formation: NK 4 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: Art/4, side: Communist, nation: nk, type: artillery, formation: NK 4 Inf, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in}
  - {id: 11/5, side: Communist, nation: nk, formation: NK 5 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in}
  - {id: 12/5, side: Communist, nation: nk, formation: NK 5 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in}
  - {id: Art/5, side: Communist, nation: nk, type: artillery, formation: NK 5 Inf, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in}
  - {id: 13/6, side: Communist, nation: nk, formation: NK 6 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: Art/6, side: Communist, nation: nk, type: artillery, formation: NK 6 Inf, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in}
  - {id: 3/12, side: Communist, nation: nk, formation: NK 12 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in}
  - {id: Art/12, side: Communist, nation: nk, type: artillery, formation: NK 12 Inf, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in}
  - {id: 83/105, side: Communist, nation: nk, formation: NK 105 Arm, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: 206/105, side: Communist, nation: nk, formation: NK 105 Arm, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: NK 15, side: Communist, nation: nk, size: division, strength: 16, ar: 2, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 13, side: Communist, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 18, side: Communist, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 19, side: Communist, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 32, side: Communist, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 8, side: Communist, nation: nk, size: division, strength: 12, ar: 1, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 38, side: Communist, nation: nk, size: division, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 41, side: Communist, nation: nk, size: division, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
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
  - {id: NK III Art, side: Communist, nation: nk, type: artillery, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 31/7, side: UN, nation: us, formation: US 7 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 5/1Mar, side: UN, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: ROK 1 Sep, side: UN, nation: rok, size: battalion, strength: 1, ar: 2, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK 1 Cav, side: UN, nation: rok, type: armored-car, size: battalion, strength: 3, ar: 2, ma: 6, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 7/6, side: UN, nation: rok, formation: ROK 6 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
# The number of spare breakdown regiments is a stand-in.
breakdowns:
  - {id: NK Brk (3), side: Communist, nation: nk, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK Brk (4), side: Communist, nation: nk, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK Brk (5), side: Communist, nation: nk, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK Brk (6), side: Communist, nation: nk, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Brk (3), side: UN, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Brk (4), side: UN, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Brk (5), side: UN, nation: rok, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Brk (3), side: Communist, nation: china, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Brk (4), side: Communist, nation: china, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Brk (5), side: Communist, nation: china, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Brk (6), side: Communist, nation: china, strength: 4, ar: 4, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Brk (7), side: Communist, nation: china, strength: 4, ar: 4, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
