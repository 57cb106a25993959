format: 1
game: yalu
title: Dice, not odds
turn: 7
side: UN
phase: designation
phases: 4
map:
  corners: [0101, 0705]
  terrain: {sea: [0701-0705, 0604, 0605], rough: [0402, 0302, 0301], mountain: [0101, 0201]}
units:
  - {id: US3, side: UN, nation: US, hex: 0403, cf: 10}
  - {id: TK2, side: UN, nation: US, type: tank, size: battalion, hex: 0403, cf: 1}
  - {id: ART1, side: UN, nation: US, type: artillery, size: battalion, hex: 0404, cf: 2}
  - {id: CA, side: UN, nation: US, type: ca, hex: 0702, cf: 2}
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
script:
  - say: The US 3rd attacks alone at <from cf=2:1>, and the rough ground adds <from terrain=1> to its roll.
    question: {ask: attack, attackers: [US3], targets: [0402], expect: {column: "2:1", drm: 1}}
  - predict: The tanks in its hex have a factor of <from cf=1>. What do they change?
    options:
      - {text: The attack becomes <from cf=11> against <from cf=5>, because: Support never adds to the odds.}
      - {text: The roll goes down by <from cf=1>, right: true}
    say: Each support factor takes **1 off the dice** (12.1.1).
    question: {ask: attack, attackers: [US3], targets: [0402], support: [TK2], expect: {attack: 10, drm: 0}}
  - say: The guns are one hex back, and cannot help. Tanks and artillery must be **stacked with the firers** (12.1.2).
    question: {ask: attack, attackers: [US3], targets: [0402], support: [ART1], expect: {legal: false}}
  - say: The cruiser's factor is <from cf=2>, so its range is <from cf=2>. The target is three hexes away (12.2.2).
    question: {ask: attack, attackers: [US3], targets: [0402], support: [CA], expect: {legal: false}}
  - say: So the UN commits the tanks and two air units as it declares the attack (10.5.6). That makes **<from cf=3> factors**, the most that a roll can use.
    play: [{do: attack, units: [US3], hexes: [0402]}, {do: support, units: [TK2], hexes: [0402], number: 2}, done]
  - say: The Chinese fire first and miss. UN support does nothing to their roll.
    play: [{do: fire, units: [112], hexes: [0403]}, {roll: 7}]
  - say: The UN rolls 8, plus <from terrain=1> for rough, less <from cf=3> for support. The <from cf=6> is an <result=NR>.
    play: [{do: fire, units: [US3], hexes: [0402]}, {roll: 8}]
