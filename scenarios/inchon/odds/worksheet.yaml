format: 1
game: inchon
title: Plan an assault on a town
prompt: This attack is hopeless. Add **3/5**, then the **tanks**, and watch the chances. Then find the fewest air points that reach **<from cf=3:1>**.
map:
  corners: [0101, 0805]
  terrain: {urban: [0503, 0603], hill: [0701, 0801, 0802]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: A/1 Tank, side: UN, type: armor, size: company, hex: 0403, cf: 3, pr: 4, ma: 12}
  - {id: 3/5, side: UN, type: marine, hex: 0404, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [1/5, 2/5], targets: [0503], expect: {column: "1:3"}}
  - {ask: attack, attackers: [1/5, 2/5, 3/5, A/1 Tank], targets: [0503], air: 7, expect: {column: "2:1"}}
  - {ask: attack, attackers: [1/5, 2/5, 3/5, A/1 Tank], targets: [0503], air: 8, expect: {column: "3:1"}}
