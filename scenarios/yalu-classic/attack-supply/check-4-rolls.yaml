format: 1
game: yalu-classic
title: Two rolls, two points
prompt: You have 2 ASP. Commit all three divisions against 0404, so that you can roll against **each** ROK division separately at good odds.
like: yalu-classic/attack-supply/price
phases: 1
asp: 2
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0403, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0403, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0403, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0404, cf: 4}
  - {id: ROK8, side: UN, nation: ROK, hex: 0404, cf: 4}
exercise:
  goal:
    - {ask: tracks, expect: {asp: 0}}
  solution: [{do: attack, units: [112, 113, 114], hexes: [0404], number: 1}]
  rules: [15, 25]
  explain: Each roll has its own point, paid before the defenders fire.
  hints:
    - The attack's own point pays for one roll. Add another before you commit it.
  wrong:
    - play: [{do: attack, units: [112, 113, 114], hexes: [0404]}, done]
      because: That pays for one roll. The second would be held to 1:2.
