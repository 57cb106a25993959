format: 1
game: forgotten-war
title: What lies beneath
prompt: Two stacks look alike from the top. Attack one, and compare the guess beforehand with the total that you are told. You play both sides, and see what each would.
side: UN
phase: combat
segment: combat
phases: 1
options: [hidden-stacks]
map:
  corners: [C01.01, C05.04]
  terrain: {hills: [C01.04, C05.01], low-hills: [C05.04]}
units:
  - {id: Dump, side: UN, nation: us, hex: C01.02, type: supply, sp: 1}
  - {id: 5/1Mar, side: UN, nation: usmc, hex: C02.02, strength: 8, ar: 5, ma: 3}
  - {id: 7/1Mar, side: UN, nation: usmc, hex: C02.02, strength: 8, ar: 5, ma: 3}
  - {id: NK 766, side: Communist, nation: nk, hex: C03.02, strength: 3, ar: 2, ma: 3}
  - {id: NK 6, side: Communist, nation: nk, hex: C03.02, size: division, steps: 4, strength: 16, ar: 4, ma: 3}
  - {id: NK 886, side: Communist, nation: nk, hex: C03.03, strength: 3, ar: 2, ma: 3}
  - {id: Wagons, side: Communist, nation: nk, hex: C03.03, type: wagon}
