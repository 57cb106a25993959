format: 1
game: forgotten-war
title: Cover the front
prompt: The IL-10 threatens your regiment. Bring it under a patrol zone.
side: UN
phase: movement
opened: true
phases: 1
map:
  corners: [C01.01, C14.03]
markers: {air-base-1: [C01.02, C02.01, C08.02, C14.02]}
control: {Communist: [C14.02]}
units:
  - {id: F-51, side: UN, nation: usaf, hex: C01.02, type: aircraft, model: F-51, air: 4, strength: 10, range: 100}
  - {id: IL-10, side: Communist, nation: nk, hex: C14.02, type: aircraft, model: IL-10, role: tactical, air: 2, strength: 14, range: 45, defence-only: true}
  - {id: 27/25, side: UN, nation: us, hex: C13.02, strength: 6, ar: 4, ma: 0}
exercise:
  goal:
    - {ask: flak, units: [IL-10], target: C13.02, expect: {interceptors: [F-51]}}
  solution: [{do: transfer, units: [F-51], hexes: [C08.02]}]
  rules: [OCS 14.11, OCS 14.5]
  explain: A fighter that changes base within its range stays Active, so its patrol zone moves with it.
  hints:
    - A patrol zone reaches 10 hexes from a base with an Active fighter.
  wrong:
    - play: [{do: transfer, units: [F-51], hexes: [C02.01]}]
      because: That base is still 11 hexes from the regiment.
