format: 1
game: yalu
title: Twice in a turn?
prompt: The artillery bombarded the 112th earlier in this player-turn. May it now support the US 3rd's attack?
side: UN
phase: designation
map:
  corners: [0101, 0605]
  terrain: {rough: [0302, 0301, 0201]}
units:
  - {id: US3, side: UN, nation: US, hex: 0403, cf: 10}
  - {id: ART1, side: UN, nation: US, type: artillery, size: battalion, hex: 0403, cf: 2, bombarded: true}
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
questions:
  - {ask: attack, attackers: [US3], targets: [0402], support: [ART1], expect: {legal: false}}
exercise:
  key: legal
  rules: [12.1.5]
  explain: It will be ready again for defensive fire in the Communist player-turn.
  hints:
    - What is the Bombard marker for?
  wrong:
    - {answer: true, because: "It may bombard or support an attack in a turn, but not both (12.1.5)."}
