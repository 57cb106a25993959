format: 1
game: yalu
title: Through the line by night
side: Communist
phase: movement
show: [un-zones]
map:
  corners: [0101, 0806]
  terrain: {mountain: [0303, 0302], rough: [0202, 0402, 0503, 0602, 0401, 0203]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: NK5, side: Communist, nation: NKPA, hex: 0503, cf: 2}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
script:
  - say: Two divisions enter the mountain at 0303 for <chart terrain mountain communist=3> MP, and the ROK zone stops them. They have <from ma terrain=3> MP left.
    play: [{do: move, units: [112, 113], hexes: [0303]}]
  - predict: They want to go on from the mountain into clear 0304. Which hex sets the number to roll?
    options:
      - {text: The mountain that they leave, right: true}
      - {text: The clear hex that they enter, because: That hex sets only the MP cost.}
    say: From a mountain, **<chart infiltration mountain number=3> or less** succeeds (9.2.3.2).
    question: {ask: infiltrate, unit: 112, hex: 0304, expect: {needs: 3}}
  - say: Each unit rolls for itself. The 112th gets through on a 2. The 113th rolls 5, and simply stays where it is.
    play: [{do: infiltrate, units: [112, 113], hexes: [0304]}, {roll: 2}, {roll: 5}]
  - say: The 112th is still in the zone, so it must roll again to go on. From clear ground our chart needs a <chart infiltration clear number=1>, and it gets one (9.2.3.3).
    play: [{do: infiltrate, units: [112], hexes: [0305]}, {roll: 1}]
  - say: Out of the zone, it marches on with its last MP.
    play: [{do: move, units: [112], hexes: [0405]}]
  - predict: NK5 began in the zone, and steps straight to 0504, in the zone too. May it infiltrate from there?
    options:
      - {text: "No", right: true}
      - {text: "Yes, it has MP left", because: How it got there matters.}
    say: A direct step from zone to zone ends the move, with no roll allowed (8.3.1.3).
    play: [{do: move, units: [NK5], hexes: [0504]}]
    question: {ask: infiltrate, unit: NK5, hex: 0505, expect: {legal: false}}
