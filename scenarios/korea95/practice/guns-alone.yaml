format: 1
game: korea95
title: Guns caught alone
prompt: 1 Gun, a (<from cf=6>), is in supply and **alone** in its hex. 5 Bde attacks it. What is the **defence**?
like: korea95/practice/one-hex-at-a-time
units:
  - {id: 1 Gun, side: North, type: artillery, size: brigade, hex: 4314, cf: 6, ma: 12, origin: stand-in}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4214, cf: 4, ma: 6, origin: stand-in}
questions:
  - {ask: attack, attackers: [5 Bde], targets: [4314], expect: {defence: 1}}
exercise:
  rules: [14.1, 14]
  key: defence
  explain: With any other type of unit in its hex, it would add all <counter 1 Gun cf=6>.
  hints:
    - What do the brackets mean?
  wrong:
    - answer: 6
      because: A value in brackets counts in defence only beside other troops.
    - answer: 3
      because: It is not halved. It drops to a fixed value.
