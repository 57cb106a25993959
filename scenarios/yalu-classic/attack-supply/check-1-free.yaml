format: 1
game: yalu-classic
title: A probe
prompt: The 112th attacks the US 2nd alone, <from cf=5> against <from cf=10>. How many ASP does that use?
like: yalu-classic/attack-supply/price
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0403, cf: 5, army: 38}
  - {id: US2, side: UN, nation: US, hex: 0404, cf: 10}
questions:
  - {ask: attack, attackers: [112], targets: [0404], expect: {asp: 0}}
exercise:
  key: asp
  rules: [15]
  explain: Only odds better than 1:2 use a point.
  hints:
    - Work out the odds first.
  wrong:
    - answer: 1
      because: An attack at 1:2 or worse is free.
    - answer: 3
      because: Only Deluxe charges by how far south the hex is.
