format: 1
game: forgotten-war
title: A floating base
prompt: "Three planes are Inactive on this undamaged carrier, far from any supply. How many refit in the Refit Phase?"
side: UN
phase: refit
phases: 1
map:
  corners: [C01.01, C07.04]
  terrain: {sea: [C01.01-C03.04], hills: [C07.04, C06.04]}
units:
  - {id: Valley Forge, side: UN, nation: usn, hex: C02.02, type: carrier, capacity: 3}
  - {id: F4U (1), side: UN, nation: usn, hex: C02.02, type: aircraft, model: F4U, air: 4, strength: 12, range: 80, active: false, aboard: Valley Forge}
  - {id: F4U (2), side: UN, nation: usn, hex: C02.02, type: aircraft, model: F4U, air: 4, strength: 12, range: 80, active: false, aboard: Valley Forge}
  - {id: F4U (3), side: UN, nation: usn, hex: C02.02, type: aircraft, model: F4U, air: 4, strength: 12, range: 80, active: false, aboard: Valley Forge}
exercise:
  options:
    - {text: "All three, for nothing", right: true}
    - {text: Two, because: That is the limit of a damaged carrier (OCS 18.2).}
    - {text: "None, without 1T", because: A carrier refits for nothing (OCS 18.2).}
  solution: [next]
  rules: [OCS 18.2]
  hints:
    - Ships need no supply.
