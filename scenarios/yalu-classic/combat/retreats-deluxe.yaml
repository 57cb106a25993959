format: 1
game: yalu
title: The way back
turn: 7
side: UN
phase: assault
map:
  corners: [0101, 0906]
  terrain: {rough: [0101, 0501, 0901, 0106]}
units:
  - {id: ROK7, side: UN, nation: ROK, hex: 0203, cf: 4}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0204, cf: 3}
  - {id: 112, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0304, cf: 5, army: 38}
  - {id: 115, side: Communist, nation: PVA, hex: 0704, cf: 5, army: 39}
  - {id: US2, side: UN, nation: US, hex: 0705, cf: 10}
  - {id: US3, side: UN, nation: US, hex: 0802, cf: 10}
script:
  - predict: It is the UN player-turn, and defensive fire drives the ROK 7th back. May it retreat through the US regiment, which stands in a Chinese zone?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Classic rule.}
    say: A US or UK unit holds its hex open for a retreat (8.2.4).
    question: {ask: retreat, unit: ROK7, path: [0204, 0205], expect: {open: true}}
  - predict: The US 2nd's assault drives the 115th back. May it retreat north, through the zone of the US 3rd?
    options:
      - {text: "Yes", because: That is the Classic rule.}
      - {text: "No", right: true}
    say: An empty hex in an enemy zone is fatal to both sides, in either player-turn (8.3.3).
    question: {ask: retreat, unit: 115, path: [0703, 0602], expect: {open: false}}
