format: 1
game: korea95
title: Once more, and again
prompt: 1 Gun **supported** another attack earlier in this phase. May it now join 1 Inf in **attacking** 5 Bde, which is next to it?
like: korea95/practice/guns-in-front
units:
  - {id: 1 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 1 Gun, side: North, type: artillery, size: brigade, hex: 4313, cf: 6, ma: 12, origin: stand-in, supported: true}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4214, cf: 4, ma: 6, origin: stand-in}
questions:
  - {ask: attack, attackers: [1 Inf, 1 Gun], targets: [4214], expect: {legal: false}}
exercise:
  rules: [7.64]
  key: legal
  explain: It could support any number of other battles, but not this one, which is next to it.
  hints:
    - Artillery has two jobs. May it do both in one phase?
  wrong:
    - answer: true
      because: A gun supports or attacks in a phase, and never both.
