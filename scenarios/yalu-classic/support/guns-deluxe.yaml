format: 1
game: yalu
title: Guns without infantry
turn: 7
side: Communist
phase: assault
phases: 2
map:
  corners: [0101, 0806]
  terrain: {rough: [0101, 0401, 0501, 0801]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38}
  - {id: ART1, side: UN, nation: US, type: artillery, size: battalion, hex: 0203, cf: 2}
  - {id: 115, side: Communist, nation: PVA, hex: 0602, cf: 5, army: 39}
  - {id: 116, side: Communist, nation: PVA, hex: 0602, cf: 5, army: 39}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0603, cf: 3}
  - {id: TK1, side: UN, nation: US, type: tank, size: battalion, hex: 0603, cf: 1}
attacks:
  - {hexes: [0203], units: [112], kind: supplied}
  - {hexes: [0603], units: [115, 116], kind: supplied}
script:
  - predict: Guns caught alone defend with their support factor. The 112th scores an <result=NR> on them. Do they survive?
    options:
      - {text: "Yes", because: That is the Classic rule.}
      - {text: "No", right: true}
    say: Support units cannot be neutralized, so an NR destroys them (12.1.6).
    play: [{do: fire, units: [112], hexes: [0203]}, {roll: 6}, next]
  - predict: Another <result=NR> drives back the 9th Regiment. Must its tanks go with it?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Classic rule.}
    say: When all the troops retreat, their support goes too (12.1.7).
    play: [done, {do: fire, units: [115, 116], hexes: [0603]}, {roll: 7}, {do: retreat, units: [9/2, TK1], hexes: [0604, 0605]}]
