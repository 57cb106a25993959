format: 1
game: korea95
title: Guns in the front line
prompt: 1 Gun is next to the attackers, and also next to **their target**. May it join in as support, safe from the result?
like: korea95/practice/nothing-vacated
units:
  - {id: 1 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 1 Gun, side: North, type: artillery, size: brigade, hex: 4313, cf: 6, ma: 12, origin: stand-in}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4214, cf: 4, ma: 6, origin: stand-in}
questions:
  - {ask: attack, attackers: [1 Inf, 2 Inf], targets: [4214], support: [1 Gun], expect: {legal: false}}
exercise:
  rules: [7.62]
  key: legal
  explain: It can still add its <counter 1 Gun cf=6>, but as an attacker.
  hints:
    - How close to the enemy may a supporting gun stand?
  wrong:
    - answer: true
      because: Artillery next to the defending hex attacks directly, and shares the result.
