format: 1
game: yalu
title: Everything at once
turn: 7
side: UN
phase: designation
phases: 4
map:
  corners: [0101, 0805]
  terrain: {sea: [0701-0805, 0604, 0605], rough: [0301, 0302, 0202], mountain: [0101, 0201]}
units:
  - {id: US3, side: UN, nation: US, hex: 0603, cf: 10}
  - {id: TK1, side: UN, nation: US, type: tank, size: battalion, hex: 0603, cf: 1}
  - {id: ART1, side: UN, nation: US, type: artillery, size: battalion, hex: 0603, cf: 2}
  - {id: DD, side: UN, nation: US, type: dd, hex: 0703, cf: 1}
  - {id: 112, side: Communist, nation: PVA, hex: 0503, cf: 5, army: 38}
script:
  - predict: The US 3rd will attack the 112th. The destroyer has a range of <from cf=1>, and is next to the Americans but not the Chinese. May it help?
    options:
      - {text: "Yes", because: That is the Classic rule.}
      - {text: "No", right: true}
    say: A ship's range is counted to the **defending hex** (12.2.2).
    question: {ask: attack, attackers: [US3], targets: [0503], support: [DD], expect: {legal: false}}
  - predict: The tanks, the guns and two air factors come to <from cf=5>. How much comes off the roll?
    options:
      - {text: <from cf=3>, right: true}
      - {text: <from cf=5>, because: That is the Classic rule.}
    say: No roll may use more than 3 factors (12.1.4).
    question: {ask: attack, attackers: [US3], targets: [0503], support: [TK1, ART1], air: 2, expect: {drm: -3}}
  - predict: When does the UN hand out its support?
    options:
      - {text: After the Chinese have fired, because: That is the Classic rule.}
      - {text: As it declares the attack, right: true}
    say: It must be declared with the attack, before the Chinese fire (10.5.6). They miss.
    play: [{do: attack, units: [US3], hexes: [0503]}, {do: support, units: [TK1, ART1], hexes: [0503]}, done, {do: fire, units: [112], hexes: [0603]}, {roll: 8}, {do: fire, units: [US3], hexes: [0503]}]
