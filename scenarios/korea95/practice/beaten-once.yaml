format: 1
game: korea95
title: Beaten once already
prompt: 1 ROK, an <counter 1 ROK cf=11>, lost a battle in this phase and retreated onto 5 Bde, a 4. Now that hex is attacked. What is the **defence**?
like: korea95/practice/one-hex-at-a-time
side: North
units:
  - {id: 1 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 2 Inf, side: North, type: infantry, hex: 4314, cf: 5, ma: 6}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4214, cf: 4, ma: 6, origin: stand-in}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 4214, cf: 11, ma: 12, defended: true}
questions:
  - {ask: attack, attackers: [1 Inf, 2 Inf], targets: [4214], expect: {defence: 4}}
exercise:
  rules: [7.71]
  key: defence
  explain: 1 ROK adds nothing, but retreats or dies with the brigade.
  hints:
    - Has each of them still a fight left in it?
  wrong:
    - answer: 15
      because: A unit that has retreated in this phase adds nothing.
    - answer: 19/2
      because: It is a displaced unit that defends at half (7.72). One that was beaten adds nothing.
