format: 1
game: yalu
title: The bill
prompt: Three divisions make a supplied attack on the ROK 7th, with artillery worth −2 on the dice. How many ASP does it all cost?
like: yalu/attack-supply/budget
asp: 10
units:
  - {id: 118, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 40}
  - {id: 119, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 40}
  - {id: 120, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 40}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
questions:
  - {ask: attack, attackers: [118, 119, 120], targets: [0403], artillery: 4, expect: {asp: 6}}
exercise:
  key: asp
  rules: [11.4.2, 11.5.3]
  hints:
    - The defender is between the two lines.
    - Each −1 of artillery costs 2.
  wrong:
    - {answer: 5, because: "The attackers are on the Weather Line, but the defender is south of it, so the attack costs 2."}
    - {answer: 10, because: "You pay for the hex, and not for each division (11.4.1)."}
    - {answer: 4, because: "The attack costs 2, and artillery worth −2 costs 4 more."}
