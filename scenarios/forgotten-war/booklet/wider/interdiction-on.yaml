format: 1
game: forgotten-war
title: An October supply roll of 7
like: forgotten-war/booklet/wider/interdiction-off
options: [4.1]
units:
  - {id: Missouri, side: UN, box: interdiction, nation: usn, type: sag, strength: 20, range: 4, flak: 1, origin: stand-in}
  - {id: B-26, side: UN, box: interdiction, nation: usaf, type: aircraft, strength: 11, range: 160, model: B-26, role: tactical, air: 2, defence-only: true, origin: stand-in}
  - {id: B-26 (2), side: UN, box: interdiction, nation: usaf, type: aircraft, strength: 11, range: 160, model: B-26, role: tactical, air: 2, defence-only: true, origin: stand-in}
script:
  - say: Under 4.1 the table gives 7 SP, less **1T for each 25 points** in the Interdiction Box. These 42 points round to 2T, leaving **6½ SP**.
    question: {ask: supply-roll, roll: 7, expect: {sp: 13/2}}
