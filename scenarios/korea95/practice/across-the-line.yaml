format: 1
game: korea95
title: Into the fortifications
prompt: 1 ROK, an <counter 1 ROK cf=11>, is in supply, and attacks **north** across the demarcation line. What is its strength?
like: korea95/airlift/check-3-again
phase: combat
units:
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0404, cf: 11, ma: 12}
  - {id: 1 Inf, side: North, type: infantry, hex: 0504, cf: 5, ma: 6}
questions:
  - {ask: attack, attackers: [1 ROK], targets: [0504], expect: {attack: 11/2}}
exercise:
  rules: [2.12, 7.311]
  key: attack
  explain: Both sides have fortified the line, so it halves an attack in either direction.
  hints:
    - Look at the hexside between them.
  wrong:
    - answer: 11
      because: The line halves the South's attacks as well as the North's.
    - answer: 5
      because: Keep the fraction (7.31).
