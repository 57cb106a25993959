# The set-up printed as scenario 5.13. Values not listed under `printed` are stand-ins.
format: 1
game: forgotten-war
title: Chinese Spring Offensive
prompt: The April offensive, aimed at Seoul and Hoengsong.
scenario: 5.13
date: 1951-04-22
first: Communist
side: Communist
phase: refit
weather: no-flight
china: intervened
map: {from: forgotten-war, corners: [B01.01, B62.35]}
front: true
setting-up: true
reserve-markers: {UN: 10, Communist: 8}
control:
  UN: [B29.09, B33.01, B42.01, B42.06, B53.11]
markers:
  air-base-2: [B29.09, B33.01, B42.01]
  air-base-1: [B42.06, B53.11]
# The booklet leaves these to their owner. The hexes below are our choice, and can be changed as play begins.
free-to-set-up:
  with-friends: [CCF Brk, CCF 28 Art, CCF 30 Art, CCF 31 Art, Porters, Red Trucks (2), Dump B34.19]
  at-sea: [Valley Forge, Phil. Sea]
  any-base: [F-51, F-51 (2), F-51 (3), F-51 (4), F-51 (5), F-80c, F-80c (2), F4U, F4U (2), F4U (3), F4U (4), F9F, F9F (2), AD, AD (2)]
units:
  - {id: 10/5, side: Communist, hex: B14.23, nation: nk, formation: NK 5 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 24, side: Communist, hex: B14.23, nation: nk, size: division, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK IV HQ, side: Communist, hex: B17.27, nation: nk, type: hq, size: corps, throw: 8, ma: 0, origin: stand-in, printed: [throw, ma]}
  - {id: 16/4, side: Communist, hex: B17.27, nation: nk, formation: NK 4 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Red Trucks, side: Communist, hex: B17.27, nation: nk, type: truck, points: 1}
  - {id: Dump B17.27, side: Communist, hex: B17.27, nation: nk, type: supply, sp: 1}
  - {id: NK 17, side: Communist, hex: B26.12, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: NK 47, side: Communist, hex: B27.12, nation: nk, size: division, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 46, side: Communist, hex: B45.17, nation: nk, size: division, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 14/6, side: Communist, hex: B45.16, nation: nk, formation: NK 6 Inf, strength: 5, ar: 4, ma: 3, origin: stand-in}
  - {id: 2/12, side: Communist, hex: B45.16, nation: nk, formation: NK 12 Inf, strength: 5, ar: 3, ma: 3, origin: stand-in}
  - {id: NK 1, side: Communist, hex: B46.16, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma], lost: 2}
  - {id: NK 37, side: Communist, hex: B47.17, nation: nk, size: division, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK II HQ, side: Communist, hex: B47.20, nation: nk, type: hq, size: corps, throw: 10, ma: 0, origin: stand-in, printed: [throw, ma]}
  - {id: NK II Art, side: Communist, hex: B47.20, nation: nk, type: artillery, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump B47.20, side: Communist, hex: B47.20, nation: nk, type: supply, sp: 2}
  - {id: NK V HQ, side: Communist, hex: B47.18, nation: nk, type: hq, size: corps, throw: 8, ma: 0, origin: stand-in, printed: [throw, ma]}
  - {id: NK V Art, side: Communist, hex: B47.18, nation: nk, type: artillery, strength: 13, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 45, side: Communist, hex: B47.18, nation: nk, size: division, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK 27, side: Communist, hex: B48.18, nation: nk, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 2}
  - {id: NK 31, side: Communist, hex: B48.18, nation: nk, size: division, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 42 Army, side: Communist, hex: B19.32, nation: china, type: hq, size: army, group: XIII, throw: 6, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 124, side: Communist, hex: B19.32, nation: china, size: division, group: XIII, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 2}
  - {id: CCF 26 Art, side: Communist, hex: B19.32, nation: china, type: artillery, strength: 9, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 38 Army, side: Communist, hex: B22.29, nation: china, type: hq, size: army, group: XIII, throw: 6, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 113, side: Communist, hex: B22.29, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 2}
  - {id: CCF 27 Art, side: Communist, hex: B22.29, nation: china, type: artillery, strength: 13, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: XIX Grp, side: Communist, hex: B25.16, nation: china, type: hq, size: army-group, group: XIX, throw: 10, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 19 Art, side: Communist, hex: B25.16, nation: china, type: artillery, strength: 13, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 20 Art, side: Communist, hex: B25.16, nation: china, type: artillery, strength: 13, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 21 Art, side: Communist, hex: B25.16, nation: china, type: artillery, strength: 9, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump B25.16, side: Communist, hex: B25.16, nation: china, type: supply, sp: 5}
  - {id: 64 Army, side: Communist, hex: B26.13, nation: china, type: hq, size: army, group: XIX, throw: 5, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 195, side: Communist, hex: B26.14, nation: china, size: division, group: XIX, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 65 Army, side: Communist, hex: B27.15, nation: china, type: hq, size: army, group: XIX, throw: 5, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 194, side: Communist, hex: B27.15, nation: china, size: division, group: XIX, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 15 Army, side: Communist, hex: B28.17, nation: china, type: hq, size: army, group: III, throw: 5, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 45, side: Communist, hex: B28.17, nation: china, size: division, group: III, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 63 Army, side: Communist, hex: B28.16, nation: china, type: hq, size: army, group: XIX, throw: 5, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 193, side: Communist, hex: B28.14, nation: china, size: division, group: XIX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 192, side: Communist, hex: B28.13, nation: china, size: division, group: XIX, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 191, side: Communist, hex: B28.12, nation: china, size: division, group: XIX, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 190, side: Communist, hex: B29.13, nation: china, size: division, group: XIX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 189, side: Communist, hex: B29.14, nation: china, size: division, group: XIX, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 187, side: Communist, hex: B29.15, nation: china, size: division, group: XIX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 188, side: Communist, hex: B29.16, nation: china, size: division, group: XIX, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 44, side: Communist, hex: B29.17, nation: china, size: division, group: III, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: III Grp, side: Communist, hex: B30.20, nation: china, type: hq, size: army-group, group: III, throw: 10, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 9 Art, side: Communist, hex: B30.20, nation: china, type: artillery, strength: 9, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 11 Art, side: Communist, hex: B30.20, nation: china, type: artillery, strength: 9, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump B30.20, side: Communist, hex: B30.20, nation: china, type: supply, sp: 5}
  - {id: 12 Army, side: Communist, hex: B30.17, nation: china, type: hq, size: army, group: III, throw: 5, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 35, side: Communist, hex: B30.17, nation: china, size: division, group: III, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 29 Art, side: Communist, hex: B30.17, nation: china, type: artillery, strength: 9, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump B30.17, side: Communist, hex: B30.17, nation: china, type: supply, sp: 3}
  - {id: CCF 29, side: Communist, hex: B30.16, nation: china, size: division, group: III, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 31, side: Communist, hex: B31.17, nation: china, size: division, group: III, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 60 Army, side: Communist, hex: B31.18, nation: china, type: hq, size: army, group: III, throw: 5, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 181, side: Communist, hex: B31.18, nation: china, size: division, group: III, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 179, side: Communist, hex: B32.16, nation: china, size: division, group: III, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 34, side: Communist, hex: B32.17, nation: china, size: division, group: III, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 180, side: Communist, hex: B32.17, nation: china, size: division, group: III, strength: 8, ar: 2, ma: 2, steps: 2, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 79, side: Communist, hex: B33.17, nation: china, size: division, group: IX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: CCF 80, side: Communist, hex: B34.16, nation: china, size: division, group: IX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: 27 Army, side: Communist, hex: B34.17, nation: china, type: hq, size: army, group: IX, throw: 5, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 81, side: Communist, hex: B34.17, nation: china, size: division, group: IX, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: IX Grp, side: Communist, hex: B34.19, nation: china, type: hq, size: army-group, group: IX, throw: 10, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 76, side: Communist, hex: B34.19, nation: china, size: division, group: IX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 2}
  - {id: CCF 45 Art, side: Communist, hex: B34.19, nation: china, type: artillery, strength: 9, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 60, side: Communist, hex: B35.16, nation: china, size: division, group: IX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: CCF 59, side: Communist, hex: B35.17, nation: china, size: division, group: IX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: 20 Army, side: Communist, hex: B36.17, nation: china, type: hq, size: army, group: IX, throw: 5, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 58, side: Communist, hex: B36.16, nation: china, size: division, group: IX, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: CCF 120, side: Communist, hex: B37.16, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: 40 Army, side: Communist, hex: B37.17, nation: china, type: hq, size: army, group: XIII, throw: 6, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: XIII Grp, side: Communist, hex: B37.19, nation: china, type: hq, size: army-group, group: XIII, throw: 10, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: Dump B37.19, side: Communist, hex: B37.19, nation: china, type: supply, sp: 3}
  - {id: CCF Cav, side: Communist, hex: B38.18, nation: china, type: cavalry, strength: 4, ar: 3, ma: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 47 Art, side: Communist, hex: B38.18, nation: china, type: artillery, strength: 9, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 48 Art, side: Communist, hex: B38.18, nation: china, type: artillery, strength: 9, ar: 1, ma: 2, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 118, side: Communist, hex: B38.16, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: 39 Army, side: Communist, hex: B39.17, nation: china, type: hq, size: army, group: XIII, throw: 6, ma: 0, throw-mobility: leg, origin: stand-in, printed: [throw, ma]}
  - {id: CCF 116, side: Communist, hex: B39.17, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 2}
  - {id: CCF 115, side: Communist, hex: B40.16, nation: china, size: division, group: XIII, strength: 12, ar: 4, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: CCF Brk, side: Communist, hex: B25.16, nation: china, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 28 Art, side: Communist, hex: B26.13, nation: china, type: artillery, strength: 13, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 30 Art, side: Communist, hex: B27.15, nation: china, type: artillery, strength: 13, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF 31 Art, side: Communist, hex: B28.17, nation: china, type: artillery, strength: 9, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Porters, side: Communist, hex: B25.16, nation: china, type: porter, points: 6}
  - {id: Red Trucks (2), side: Communist, hex: B30.20, nation: china, type: truck, points: 2}
  - {id: Dump B34.19, side: Communist, hex: B34.19, nation: china, type: supply, sp: 15}
  - {id: 15/1, side: UN, hex: B29.11, nation: rok, formation: ROK 1 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: Art/1, side: UN, hex: B29.11, nation: rok, type: artillery, size: battalion, formation: ROK 1 Inf, strength: 8, ar: 1, ma: 3, range: 3, origin: stand-in}
  - {id: ROK II Art, side: UN, hex: B29.11, nation: rok, type: artillery, strength: 15, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 11/1, side: UN, hex: B29.12, nation: rok, formation: ROK 1 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: 12/1, side: UN, hex: B30.12, nation: rok, formation: ROK 1 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: 7/6, side: UN, hex: B36.14, nation: rok, formation: ROK 6 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: 19/6, side: UN, hex: B36.15, nation: rok, formation: ROK 6 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: 2/6, side: UN, hex: B37.15, nation: rok, formation: ROK 6 Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: ROK Mar, side: UN, hex: B40.15, nation: rok, type: marine, strength: 5, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK III HQ, side: UN, hex: B44.13, nation: rok, type: hq, size: corps, throw: 8, ma: 0, move-ma: 16, move-mobility: truck, origin: stand-in, printed: [throw, ma]}
  - {id: ROK Brk, side: UN, hex: B44.13, nation: rok, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK III Art, side: UN, hex: B44.13, nation: rok, type: artillery, strength: 15, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump B44.13, side: UN, hex: B44.13, nation: rok, type: supply, sp: 2}
  - {id: ROK 7, side: UN, hex: B44.14, nation: rok, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK 5, side: UN, hex: B44.15, nation: rok, size: division, strength: 10, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: ROK 3, side: UN, hex: B45.15, nation: rok, size: division, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: 17/Cap, side: UN, hex: B48.15, nation: rok, formation: ROK Cap Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: 18/Cap, side: UN, hex: B48.14, nation: rok, formation: ROK Cap Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: 1/Cap, side: UN, hex: B49.15, nation: rok, formation: ROK Cap Inf, strength: 4, ar: 3, ma: 3, origin: stand-in}
  - {id: ROK Brk (2), side: UN, hex: B50.13, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK I Art, side: UN, hex: B50.13, nation: rok, type: artillery, strength: 15, ar: 1, ma: 3, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK 9, side: UN, hex: B50.14, nation: rok, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: ROK I HQ, side: UN, hex: B52.10, nation: rok, type: hq, size: corps, throw: 8, ma: 0, move-ma: 16, move-mobility: truck, origin: stand-in, printed: [throw, ma]}
  - {id: ROK Brk (3), side: UN, hex: B52.10, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump B52.10, side: UN, hex: B52.10, nation: rok, type: supply, sp: 2}
  - {id: ROK 2, side: UN, hex: B53.11, nation: rok, size: division, strength: 12, ar: 2, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma], lost: 1}
  - {id: 64Tk/3, side: UN, hex: B28.11, nation: us, type: tank, size: battalion, formation: US 3 Inf, strength: 6, ar: 3, ma: 6, origin: stand-in}
  - {id: 65/3, side: UN, hex: B30.15, nation: us, formation: US 3 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 7/3, side: UN, hex: B31.14, nation: us, formation: US 3 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 15/3, side: UN, hex: B32.12, nation: us, formation: US 3 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Art/3, side: UN, hex: B32.12, nation: us, type: artillery, formation: US 3 Inf, strength: 40, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Trk/3, side: UN, hex: B32.12, nation: us, type: truck, formation: US 3 Inf, sp: 1}
  - {id: 5/1Cav, side: UN, hex: B29.09, nation: us, formation: US 1 Cav, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: US 213 Art, side: UN, hex: B29.09, nation: us, type: armored-artillery, size: group, strength: 29, ar: 2, ma: 5, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 70Tk/1Cav, side: UN, hex: B31.08, nation: us, type: tank, size: battalion, formation: US 1 Cav, strength: 6, ar: 3, ma: 6, origin: stand-in}
  - {id: Art/1Cav, side: UN, hex: B31.08, nation: us, type: artillery, formation: US 1 Cav, strength: 40, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Trk/1Cav, side: UN, hex: B31.08, nation: us, type: truck, formation: US 1 Cav, sp: 1}
  - {id: 7/1Cav, side: UN, hex: B31.09, nation: us, formation: US 1 Cav, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 8/1Cav, side: UN, hex: B31.09, nation: us, formation: US 1 Cav, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: US 999 Art, side: UN, hex: B31.09, nation: us, type: armored-artillery, size: group, strength: 30, ar: 2, ma: 5, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 29/CW, side: UN, hex: B30.13, nation: cw, size: brigade, formation: CW Inf, strength: 8, ar: 4, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 27/CW, side: UN, hex: B40.12, nation: cw, size: brigade, formation: CW Inf, strength: 8, ar: 4, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: PPat/CW, side: UN, hex: B40.12, nation: cw, size: battalion, formation: CW Inf, strength: 3, ar: 4, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 8Hus/CW, side: UN, hex: B40.12, nation: cw, type: tank, size: battalion, formation: CW Inf, strength: 6, ar: 4, ma: 6, origin: stand-in}
  - {id: 45RA/CW, side: UN, hex: B40.12, nation: cw, type: artillery, formation: CW Inf, strength: 12, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Phil, side: UN, hex: B30.14, nation: un, size: battalion, strength: 3, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Belg, side: UN, hex: B30.14, nation: un, size: battalion, strength: 2, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Turk, side: UN, hex: B31.16, nation: un, size: brigade, strength: 8, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Thai, side: UN, hex: B32.10, nation: un, size: battalion, strength: 2, ar: 2, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: US 937 Art, side: UN, hex: B32.10, nation: us, type: armored-artillery, size: battalion, strength: 17, ar: 2, ma: 5, range: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 35/25, side: UN, hex: B32.14, nation: us, formation: US 25 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 89Tk/25, side: UN, hex: B32.14, nation: us, type: tank, size: battalion, formation: US 25 Inf, strength: 6, ar: 3, ma: 6, origin: stand-in}
  - {id: Art/25, side: UN, hex: B32.14, nation: us, type: artillery, formation: US 25 Inf, strength: 40, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Trk/25, side: UN, hex: B32.14, nation: us, type: truck, formation: US 25 Inf, sp: 1}
  - {id: 24/25, side: UN, hex: B32.15, nation: us, formation: US 25 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 27/25, side: UN, hex: B33.16, nation: us, formation: US 25 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: US I HQ, side: UN, hex: B33.01, nation: us, type: hq, size: corps, throw: 12, ma: 0, move-ma: 16, move-mobility: truck, origin: stand-in, printed: [throw, ma]}
  - {id: US 187, side: UN, hex: B33.01, nation: us, type: airborne, strength: 6, ar: 4, ma: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: US 17 Art, side: UN, hex: B33.01, nation: us, type: artillery, size: battalion, strength: 13, ar: 2, ma: 4, range: 4, move-ma: 14, move-mobility: truck, origin: stand-in, printed: [strength, ar, ma]}
  - {id: UN Trucks, side: UN, hex: B33.01, nation: us, type: truck, points: 1}
  - {id: Dump B33.01, side: UN, hex: B33.01, nation: us, type: supply, sp: 5}
  - {id: US IX HQ, side: UN, hex: B39.05, nation: us, type: hq, size: corps, throw: 12, ma: 0, move-ma: 16, move-mobility: truck, origin: stand-in, printed: [throw, ma]}
  - {id: Greek, side: UN, hex: B39.05, nation: un, size: battalion, strength: 2, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: US 196 Art, side: UN, hex: B39.05, nation: us, type: artillery, size: group, strength: 28, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in, printed: [strength, ar, ma]}
  - {id: UN Trucks (2), side: UN, hex: B39.05, nation: us, type: truck, points: 1}
  - {id: Dump B39.05, side: UN, hex: B39.05, nation: us, type: supply, sp: 4}
  - {id: 19/24, side: UN, hex: B34.15, nation: us, formation: US 24 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 21/24, side: UN, hex: B35.14, nation: us, formation: US 24 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 6Tk/24, side: UN, hex: B35.14, nation: us, type: tank, size: battalion, formation: US 24 Inf, strength: 6, ar: 3, ma: 6, origin: stand-in}
  - {id: Art/24, side: UN, hex: B35.14, nation: us, type: artillery, formation: US 24 Inf, strength: 40, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Trk/24, side: UN, hex: B35.14, nation: us, type: truck, formation: US 24 Inf, sp: 1}
  - {id: 5/24, side: UN, hex: B35.15, nation: us, formation: US 24 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 7/1Mar, side: UN, hex: B38.15, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 1/1Mar, side: UN, hex: B39.15, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 1Tk/1Mar, side: UN, hex: B39.15, nation: usmc, type: tank, size: battalion, formation: US 1 Mar, strength: 7, ar: 4, ma: 6, origin: stand-in}
  - {id: Art/1Mar, side: UN, hex: B39.15, nation: usmc, type: artillery, formation: US 1 Mar, strength: 44, ar: 3, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Trk/1Mar, side: UN, hex: B39.15, nation: usmc, type: truck, formation: US 1 Mar, sp: 1}
  - {id: 5/1Mar, side: UN, hex: B39.16, nation: usmc, type: marine, formation: US 1 Mar, strength: 12, ar: 5, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: US X HQ, side: UN, hex: B41.10, nation: us, type: hq, size: corps, throw: 15, ma: 0, move-ma: 16, move-mobility: truck, origin: stand-in, printed: [throw, ma]}
  - {id: US 92 Art, side: UN, hex: B41.10, nation: us, type: armored-artillery, size: group, strength: 29, ar: 2, ma: 5, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: US 176 Art, side: UN, hex: B41.10, nation: us, type: armored-artillery, size: group, strength: 18, ar: 2, ma: 5, range: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: UN Trucks (3), side: UN, hex: B41.10, nation: us, type: truck, points: 1}
  - {id: Dump B41.10, side: UN, hex: B41.10, nation: us, type: supply, sp: 5}
  - {id: 72Tk/2, side: UN, hex: B42.06, nation: us, type: tank, size: battalion, formation: US 2 Inf, strength: 6, ar: 3, ma: 6, origin: stand-in}
  - {id: 9/2, side: UN, hex: B42.06, nation: us, formation: US 2 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Art/2, side: UN, hex: B42.06, nation: us, type: artillery, formation: US 2 Inf, strength: 40, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Trk/2, side: UN, hex: B42.06, nation: us, type: truck, formation: US 2 Inf, sp: 1}
  - {id: 23/2, side: UN, hex: B42.15, nation: us, formation: US 2 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: French, side: UN, hex: B42.15, nation: un, size: battalion, strength: 2, ar: 4, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 38/2, side: UN, hex: B44.07, nation: us, formation: US 2 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Dutch, side: UN, hex: B44.07, nation: un, size: battalion, strength: 2, ar: 3, ma: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 17/7, side: UN, hex: B42.16, nation: us, formation: US 7 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in, printed: [strength, ar, ma]}
  - {id: 31/7, side: UN, hex: B43.15, nation: us, formation: US 7 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: 73Tk/7, side: UN, hex: B43.15, nation: us, type: tank, size: battalion, formation: US 7 Inf, strength: 6, ar: 3, ma: 6, origin: stand-in}
  - {id: Art/7, side: UN, hex: B43.15, nation: us, type: artillery, formation: US 7 Inf, strength: 40, ar: 2, ma: 3, range: 3, move-ma: 14, move-mobility: truck, origin: stand-in}
  - {id: Trk/7, side: UN, hex: B43.15, nation: us, type: truck, formation: US 7 Inf, sp: 1}
  - {id: 32/7, side: UN, hex: B43.16, nation: us, formation: US 7 Inf, strength: 9, ar: 3, ma: 3, move-ma: 14, move-mobility: truck, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Valley Forge, side: UN, hex: B47.31, nation: usn, type: carrier, capacity: 3, flak: 2, origin: stand-in, printed: [capacity]}
  - {id: Phil. Sea, side: UN, hex: B47.31, nation: usn, type: carrier, capacity: 3, flak: 2, origin: stand-in, printed: [capacity]}
  - {id: F-51, side: UN, hex: B29.09, nation: usaf, type: aircraft, model: F-51, role: fighter, air: 4, strength: 10, range: 100, origin: stand-in}
  - {id: F-51 (2), side: UN, hex: B33.01, nation: usaf, type: aircraft, model: F-51, role: fighter, air: 4, strength: 10, range: 100, origin: stand-in}
  - {id: F-51 (3), side: UN, hex: B42.01, nation: usaf, type: aircraft, model: F-51, role: fighter, air: 4, strength: 10, range: 100, origin: stand-in}
  - {id: F-51 (4), side: UN, hex: B29.09, nation: usaf, type: aircraft, model: F-51, role: fighter, air: 4, strength: 10, range: 100, origin: stand-in}
  - {id: F-51 (5), side: UN, hex: B33.01, nation: usaf, type: aircraft, model: F-51, role: fighter, air: 4, strength: 10, range: 100, origin: stand-in}
  - {id: F-80c, side: UN, hex: B42.01, nation: usaf, type: aircraft, model: F-80c, role: fighter, air: 6, strength: 8, range: 80, origin: stand-in, printed: [strength]}
  - {id: F-80c (2), side: UN, hex: B29.09, nation: usaf, type: aircraft, model: F-80c, role: fighter, air: 6, strength: 8, range: 80, origin: stand-in, printed: [strength]}
  - {id: F4U, side: UN, hex: B47.31, aboard: Valley Forge, nation: usn, type: aircraft, model: F4U, role: fighter, air: 4, strength: 12, range: 80, origin: stand-in}
  - {id: F4U (2), side: UN, hex: B47.31, aboard: Valley Forge, nation: usn, type: aircraft, model: F4U, role: fighter, air: 4, strength: 12, range: 80, origin: stand-in}
  - {id: F4U (3), side: UN, hex: B47.31, aboard: Valley Forge, nation: usn, type: aircraft, model: F4U, role: fighter, air: 4, strength: 12, range: 80, origin: stand-in}
  - {id: F4U (4), side: UN, hex: B47.31, aboard: Phil. Sea, nation: usn, type: aircraft, model: F4U, role: fighter, air: 4, strength: 12, range: 80, origin: stand-in}
  - {id: F9F, side: UN, hex: B47.31, aboard: Phil. Sea, nation: usn, type: aircraft, model: F9F, role: fighter, air: 6, strength: 5, range: 70, origin: stand-in}
  - {id: F9F (2), side: UN, hex: B47.31, aboard: Phil. Sea, nation: usn, type: aircraft, model: F9F, role: fighter, air: 6, strength: 5, range: 70, origin: stand-in}
  - {id: AD, side: UN, hex: B33.01, nation: usn, type: aircraft, model: AD, role: tactical, air: 4, strength: 18, range: 90, origin: stand-in, defence-only: true, printed: [air]}
  - {id: AD (2), side: UN, hex: B42.01, nation: usn, type: aircraft, model: AD, role: tactical, air: 4, strength: 18, range: 90, origin: stand-in, defence-only: true, printed: [air]}
# The number of spare breakdown regiments is a stand-in.
breakdowns:
  - {id: NK Brk, side: Communist, nation: nk, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK Brk (2), side: Communist, nation: nk, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK Brk (3), side: Communist, nation: nk, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: NK Brk (4), side: Communist, nation: nk, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Brk (4), side: UN, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Brk (5), side: UN, nation: rok, strength: 3, ar: 2, ma: 2, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK Brk (6), side: UN, nation: rok, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Brk (2), side: Communist, nation: china, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Brk (3), side: Communist, nation: china, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Brk (4), side: Communist, nation: china, strength: 4, ar: 3, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Brk (5), side: Communist, nation: china, strength: 4, ar: 4, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
  - {id: CCF Brk (6), side: Communist, nation: china, strength: 4, ar: 4, ma: 3, breakdown: true, origin: stand-in, printed: [strength, ar, ma]}
