format: 1
game: yalu
title: Hold the door
prompt: The ROK 7th is about to be attacked. Leave it in place, and move one unit so that it could retreat by **0404** to 0405.
side: UN
phase: movement
phases: 1
map:
  corners: [0101, 0706]
  terrain: {rough: [0201, 0302, 0202, 0605], mountain: [0101, 0701]}
units:
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0504, cf: 5, army: 38}
  - {id: Turks, side: UN, nation: Turkey, size: brigade, hex: 0306, cf: 3}
  - {id: 41RMC, side: UN, nation: UK, size: battalion, type: marine, hex: 0506, cf: 1}
exercise:
  goal:
    - {ask: retreat, unit: ROK7, path: [0404, 0405], expect: {open: true}}
  solution: [{do: move, units: [41RMC], hexes: [0405, 0404]}]
  rules: [8.2.4]
  explain: Size does not matter here. A British battalion does what a Turkish brigade cannot.
  hints:
    - Someone must stand in 0404, and nationality decides who.
  wrong:
    - play: [{do: move, units: [Turks], hexes: [0405, 0404]}]
      because: The Turks have a zone, but only US and UK units open a hex for retreats (8.2.4).
