format: 1
game: forgotten-war
title: Take the hex
prompt: Attack, and end with the 1st Division in the village. The dice will give <result=Ao1 Do1>, and you choose for both sides. Keep the 7th alive.
side: Communist
phase: combat
segment: combat
phases: 1
dice: [7, 8]
map:
  corners: [C01.01, C06.04]
  terrain: {hills: [C01.04, C02.04, C06.04]}
  routes: {road: [[C01.02, C02.02, C03.02, C04.02, C05.02, C06.02]]}
  places: {village: [C04.02]}
units:
  - {id: Dump, side: Communist, nation: nk, hex: C01.02, type: supply, sp: 1}
  - {id: NK 1, side: Communist, nation: nk, hex: C03.02, size: division, steps: 4, strength: 16, ar: 3, ma: 3}
  - {id: 7/6, side: UN, nation: rok, hex: C04.02, strength: 5, ar: 3, ma: 3}
exercise:
  goal:
    - {ask: unit, unit: NK 1, expect: {hex: C04.02}}
    - {ask: unit, unit: 7/6, expect: {steps: 1}}
  solution:
    - {do: attack, units: [NK 1], hexes: [C04.02]}
    - default
    - default
    - {roll: 7}
    - {roll: 8}
    - stand
    - retreat-1
    - {do: retreat, units: [7/6], hexes: [C05.02]}
    - {do: advance, units: [NK 1]}
  rules: [OCS 9.10, OCS 9.12]
  explain: Ground is bought with steps. An attacker that gives way cannot advance.
  hints:
    - Let the defender use its supply and its best terrain. Then the attacker must stand.
  wrong:
    - play: [{do: attack, units: [NK 1], hexes: [C04.02]}, default, default, {roll: 7}, {roll: 8}, retreat-1, {do: retreat, units: [NK 1], hexes: [C02.02]}, ignore]
      because: The attacker retreated, so the defender could stay, and there is no advance.
