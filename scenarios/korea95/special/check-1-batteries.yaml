format: 1
game: korea95
title: Two batteries
prompt: Two artillery brigades, each (4), are attacked with no other troops in their hex. What is the defence?
like: korea95/special/guns
units:
  - {id: 1 Art, side: South, type: artillery, size: brigade, hex: 0304, cf: 4, ma: 12, origin: stand-in}
  - {id: 2 Art, side: South, type: artillery, size: brigade, hex: 0304, cf: 4, ma: 12, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 0405, cf: 5, ma: 6}
questions:
  - {ask: attack, attackers: [1 Inf, 2 Inf], targets: [0304], expect: {defence: 2}}
exercise:
  key: defence
  rules: [14.1]
  hints:
    - Other artillery is not company.
  wrong:
    - answer: 8
      because: Guns have their full value only when stacked with another kind of unit (14.1).
    - answer: 1
      because: Each of them defends with 1 (7.4).
