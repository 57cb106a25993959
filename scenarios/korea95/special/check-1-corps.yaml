format: 1
game: korea95
title: A corps with company
prompt: I Corps, an (<from cf=8>), holds one division, a <counter 1 Inf cf=5>. Both are supplied. 1 ROK attacks them. What is the defence?
like: korea95/special/guns
units:
  - {id: I Corps, side: North, type: corps, hex: 0404, cf: 8, ma: 12, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0404, cf: 5, ma: 6, corps: I Corps}
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0304, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
questions:
  - {ask: attack, attackers: [1 ROK], targets: [0404], expect: {defence: 13}}
exercise:
  key: defence
  rules: [14.2]
  explain: A corps is artillery, and with other troops it defends at its full value.
  hints:
    - What would a gun be worth, stacked with a division?
  wrong:
    - answer: 6
      because: The corps drops to 1 only without other troops (14.2).
    - answer: 8
      because: The units in the box count as part of the corps' strength (5.2).
    - answer: 5
      because: The corps has a value of its own, like artillery in the defending hex (14.1).
