format: 1
game: yalu
title: Neutralized, and back two hexes
turn: 7
side: Communist
phase: assault
phases: 2
show: [communist-zones]
attacks: [{hexes: [0403], units: [112, 113, 114]}]
map:
  corners: [0101, 0706]
  terrain: {rough: [0302, 0202, 0601], mountain: [0101, 0201, 0505]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
script:
  - say: "The 38th Army assaults at <from cf=3:1>, and rolls <roll=7>. That is **<result=NR>**: the ROK 7th is neutralized, and its owner must retreat it (10.3.3)."
    play: [{do: fire, units: [112, 113, 114], hexes: [0403]}, {roll: 7}]
  - predict: May it go to 0404 and then across to 0504? That is two steps.
    options:
      - {text: "No", right: true}
      - {text: "Yes", because: Count the distance from where it began.}
    say: It must end **two hexes away**, and 0504 is still next to 0403 (10.3.5).
    play: [{do: retreat, units: [ROK7], hexes: [0404, 0504]}]
    refused: true
  - say: Nor may it pass through the enemy zone in 0304.
    play: [{do: retreat, units: [ROK7], hexes: [0304, 0305]}]
    refused: true
  - say: This way is clear. A retreat counts hexes and not MP, so the mountain is no hindrance.
    play: [{do: retreat, units: [ROK7], hexes: [0404, 0505]}]
  - say: Any of the attackers may now **advance** into the empty hex. They must do it before the next assault (10.8.2).
    play: [{do: advance, units: [112, 113]}]
