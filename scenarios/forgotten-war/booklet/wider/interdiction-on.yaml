format: 1
game: forgotten-war
title: An October supply roll of 7
like: forgotten-war/booklet/wider/interdiction-off
options: [4.1]
units:
  - {id: NK 3, side: Communist, hex: B03.05, nation: nk, size: division, strength: 16, ar: 3, ma: 3, steps: 4, origin: stand-in, printed: [strength, ar, ma]}
  - {id: ROK 3, side: UN, hex: B03.04, nation: rok, size: division, strength: 12, ar: 3, ma: 3, steps: 3, origin: stand-in, printed: [strength, ar, ma]}
  - {id: Dump, side: Communist, hex: B03.08, type: supply, sp: 2}
  - {id: Missouri, side: UN, box: interdiction, nation: usn, type: sag, strength: 20, range: 4, flak: 1, origin: stand-in}
  - {id: B-26, side: UN, box: interdiction, nation: usaf, type: aircraft, strength: 11, range: 160, model: B-26, role: tactical, air: 2, defence-only: true, origin: stand-in}
  - {id: B-26 (2), side: UN, box: interdiction, nation: usaf, type: aircraft, strength: 11, range: 160, model: B-26, role: tactical, air: 2, defence-only: true, origin: stand-in}
script:
  - say: Under 4.1 the UN does that bombing itself, with the counters that it sets aside in the **Interdiction Box**. The table now gives 7 SP, less **1T for each 25 points** of their barrage strength. These <from strength=42> points round to 2T, leaving **6½ SP**.
    question: {ask: supply-roll, roll: 7, expect: {sp: 13/2}}
