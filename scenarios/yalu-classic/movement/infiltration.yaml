format: 1
game: yalu-classic
title: Past the outpost
turn: 8
side: Communist
phase: movement
phases: 1
show: [un-zones]
map:
  corners: [0101, 0706]
  terrain: {mountain: [0303, 0202], rough: [0402, 0503, 0602, 0401, 0203]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0301, cf: 5, army: 38}
  - {id: NK5, side: Communist, nation: NKPA, hex: 0503, cf: 4}
  - {id: 1/9/2, side: UN, nation: US, size: battalion, hex: 0403, cf: 1}
script:
  - say: The 112th has <from ma=6> MP. Clear ground costs it <chart terrain clear communist=1> and the mountain <chart terrain mountain communist=3>, and there the battalion's zone stops it (§6, §8).
    play: [{do: move, units: [112], hexes: [0302, 0303]}]
  - say: It may pay for one more hex and roll to **infiltrate** (§23C). Leaving a mountain it needs <chart infiltration mountain number=3> or less, and rolls a 2.
    play: [{do: infiltrate, units: [112], hexes: [0304]}, {roll: 2}]
  - say: It has <from ma terrain=1> MP left, so it tries again. This time it fails, and its move is over. Nothing worse happens.
    play: [{do: infiltrate, units: [112], hexes: [0305]}, {roll: 4}]
  - predict: NK5 began in the zone, and steps straight to 0504. May it infiltrate from there?
    options:
      - {text: "Yes", because: "It has the MP, but it came from another zone hex."}
      - {text: "No", right: true}
    say: A step from zone to zone is allowed, but it is the whole move.
    play: [{do: move, units: [NK5], hexes: [0504]}]
    question: {ask: infiltrate, unit: NK5, hex: 0505, expect: {legal: false}}
