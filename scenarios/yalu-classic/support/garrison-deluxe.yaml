format: 1
game: yalu
title: Guns under attack
turn: 7
side: Communist
phase: defensive-fire
phases: 3
air: 0
control: {UN: [0603]}
map:
  corners: [0101, 0806]
  terrain: {sea: [0801-0806], rough: [0101, 0401, 0501]}
  places: {city: [0603]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38}
  - {id: ART1, side: UN, nation: US, type: artillery, size: battalion, hex: 0203, cf: 2}
  - {id: 115, side: Communist, nation: PVA, hex: 0602, cf: 5, army: 39}
  - {id: Won, side: UN, nation: US, type: garrison, size: battalion, hex: 0603, cf: 2, ma: 0}
  - {id: TK1, side: UN, nation: US, type: tank, size: battalion, hex: 0603, cf: 1}
attacks:
  - {hexes: [0203], units: [112], kind: supplied}
  - {hexes: [0603], units: [115], kind: supplied}
script:
  - predict: The 112th is attacking guns that have no troops with them. May they fire first?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Classic rule.}
    say: As we read 12.1.6, a lone support unit may make defensive fire with its factor.
    question: {ask: attack, attackers: [ART1], targets: [0202], kind: defensive-fire, expect: {legal: true}}
  - predict: The 115th scores an <result=NR> on the garrison, which never retreats. Do its tanks fall back?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Classic rule.}
    say: They retreat just as if the garrison had, and are not neutralized (12.1.7).
    play: [done, {do: fire, units: [115], hexes: [0603]}, {roll: 6}, {do: retreat, units: [TK1], hexes: [0604, 0605]}]
    question: {ask: unit, unit: TK1, expect: {hex: 0605, neutralized: false}}
