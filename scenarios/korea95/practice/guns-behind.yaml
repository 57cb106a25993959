format: 1
game: korea95
title: Guns once more
prompt: 1 Gun **supported** another attack earlier in this phase. May it support this one too?
like: korea95/practice/guns-in-front
units:
  - {id: 1 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 1 Gun, side: North, type: artillery, size: brigade, hex: 4414, cf: 6, ma: 12, origin: stand-in, supported: true}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4214, cf: 4, ma: 6, origin: stand-in}
questions:
  - {ask: attack, attackers: [1 Inf], targets: [4214], support: [1 Gun], expect: {legal: true}}
exercise:
  rules: [7.6]
  key: legal
  explain: Only its position limits how many battles it joins.
  hints:
    - Does artillery have a number of shots?
  wrong:
    - answer: false
      because: Artillery may support any number of battles in a phase (7.64).
