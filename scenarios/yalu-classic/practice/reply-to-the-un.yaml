format: 1
game: yalu-classic
title: Fire at a bystander
prompt: The US 2nd attacks the 112th. The Turks are next to it too, but are not attacking. May the 112th's defensive fire go at the Turks?
turn: 7
side: UN
phase: defensive-fire
attacks: [{hexes: [0402], units: [US2], kind: supplied}]
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0403, cf: 10}
  - {id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0303, cf: 3}
questions:
  - {ask: attack, attackers: [112], targets: [0303], kind: defensive-fire, expect: {legal: true}}
exercise:
  key: legal
  rules: [29]
  hints:
    - Classic is freer here than Deluxe.
  wrong:
    - answer: false
      because: A unit under attack may fire at any adjacent UN unit (§29B).
