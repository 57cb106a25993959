format: 1
game: yalu
title: Bring up the guns
prompt: Move so that the artillery can support an attack by the US 3rd on the 112th. Leave the division in place.
side: UN
phase: movement
phases: 1
map:
  corners: [0101, 0705]
  terrain: {rough: [0402, 0302, 0301], mountain: [0101, 0201]}
units:
  - {id: US3, side: UN, nation: US, hex: 0403, cf: 10}
  - {id: ART1, side: UN, nation: US, type: artillery, size: battalion, hex: 0605, cf: 2}
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
exercise:
  goal:
    - {ask: attack, attackers: [US3], targets: [0402], support: [ART1], expect: {legal: true}}
  solution: [{do: move, units: [ART1], hexes: [0505, 0404, 0403]}]
  rules: [12.1.2]
  hints:
    - Being next to the enemy is not what counts.
  wrong:
    - play: [{do: move, units: [ART1], hexes: [0604, 0603, 0503]}]
      because: From there it could bombard next turn. To support, it must share the division's hex.
