format: 1
game: forgotten-war
title: Planes against ships, and what a damaged port takes
side: Communist
phase: movement
segment: barrage
map:
  corners: [C01.01, C16.04]
  terrain: {sea: [C01.01-C02.04]}
  places: {port-1sp: [C03.01]}
markers: {air-base-1: [C06.02, C16.02]}
control: {Communist: [C06.02, C16.02], UN: [C03.01]}
port-hits: {C03.01: 1}
units:
  - {id: near, side: Communist, hex: C06.02, type: aircraft, role: tactical, strength: 5, range: 30}
  - {id: far, side: Communist, hex: C16.02, type: aircraft, role: tactical, strength: 4, range: 30}
  - {id: heavy, side: Communist, hex: C06.02, type: aircraft, role: strategic, strength: 12, range: 30}
  - {id: group, side: UN, hex: C02.02, type: sag, protection: 4}
  - {id: craft, side: UN, hex: C02.03, type: landing-craft}
questions:
  # OCS 18.3c: twice 5 is column 8-11, and the near base shifts it once.
  - {ask: bomb-ships, units: [near], ship: craft, expect: {strength: 10, shift: 1, column: 12-16}}
  # One plane from afar loses the shift. Twice 9, divided by 4, rounds up to 5.
  - {ask: bomb-ships, units: [near, far], ship: group, expect: {strength: 5, shift: 0, column: 5-7}}
  # From planes, a [1/2] is DG.
  - {ask: bomb-ships, units: [near], ship: craft, roll: 9, expect: {result: DG}}
  # OCS 14.1e
  - {ask: bomb-ships, units: [heavy], ship: group, expect: {legal: false}}
  # OCS 19.0b: 80% of 1 SP rounds to 3T.
  - {ask: port, hex: C03.01, side: UN, expect: {sp: 3/4}}
