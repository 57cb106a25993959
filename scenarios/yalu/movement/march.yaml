format: 1
game: yalu
title: Hills and highways
free: true
map:
  corners: [0101, 0806]
  terrain: {rough: [0202, 0302, 0102, 0602, 0702, 0503], mountain: [0201, 0301, 0401, 0402, 0501, 0502, 0601]}
  routes: {road: [[0105, 0205, 0305, 0405, 0505, 0605, 0705, 0805]]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0101, cf: 5, army: 38}
  - {id: NK5, side: Communist, nation: NKPA, hex: 0701, cf: 2, isolated: true}
  - {id: US2, side: UN, nation: US, hex: 0105, cf: 10}
  - {id: Hun, side: UN, nation: US, type: garrison, size: battalion, hex: 0806, cf: 2, ma: 0}
script:
  - say: "Each hex entered costs movement points (MP). The 112th spends all <counter 112 ma=6>: <chart terrain mountain communist=3> for a mountain, <chart terrain rough communist=2> for rough ground and <chart terrain clear communist=1> for clear (9.1.1)."
    question: {ask: move, unit: 112, path: [0201, 0202, 0303], expect: {legal: true, cost: 6}}
  - say: Along a road the terrain does not count. On our chart a US division goes six hexes for just <from terrain=3> MP.
    question: {ask: move, unit: US2, path: [0205, 0305, 0405, 0505, 0605, 0705], expect: {legal: true, cost: 3}}
  - predict: NK5 is isolated, and has only <from ma=3> MP. It crosses one rough hex, for <chart terrain rough communist=2>. May it go on into a second?
    options:
      - {text: "Yes, a unit may always move one more hex", because: The free hex must be its only move.}
      - {text: "No", right: true}
    say: You must pay in full. The one exception is a move of a **single hex**, which is allowed whatever it costs (9.1.3).
    play: [{do: move, units: [NK5], hexes: [0702, 0602]}]
    refused: true
  - say: Garrisons do not get even that.
    play: [{do: move, units: [Hun], hexes: [0706]}]
    refused: true
