format: 1
game: yalu
title: How near may a train go?
turn: 7
free: true
show: [un-zones]
map:
  corners: [0101, 0905]
  terrain: {rough: [0101, 0401, 0501, 0901, 0105]}
  routes: {rail: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803, 0903]]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0103, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0903, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0404, cf: 4, neutralized: true}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0902, cf: 3}
script:
  - predict: A neutralized ROK division stands beside the line. May the 112th ride past it to 0603?
    options:
      - {text: "Yes", because: That is the Classic rule.}
      - {text: "No", right: true}
    say: A Deluxe train never goes **next to** an enemy unit, zone or no zone (9.2.2.3).
    question: {ask: rail, unit: 112, hex: 0603, expect: {legal: false}}
  - predict: The 113th starts beside a US regiment. May it leave by train?
    options:
      - {text: "Yes", because: That is the Classic rule.}
      - {text: "No", right: true}
    say: Nobody may board next to the enemy.
    question: {ask: rail, unit: 113, hex: 0703, expect: {legal: false}}
