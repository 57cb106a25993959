format: 1
game: inchon
title: Who pays first?
prompt: 1/32 attacks 1/22, and the result is *<result=*1/1>**. Each side wants to see whether the other will retreat. Who decides first?
phase: combat
phases: 1
air-points: 0
map: {corners: [0101, 0705]}
units:
  - {id: 1/32, side: UN, formation: 7-infantry, hex: 0303, cf: 6, pr: 4, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0403, cf: 4, pr: 3, ma: 8}
exercise:
  rules: [10.9]
  solution: [{do: attack, units: [1/32], hexes: [0403]}, {roll: 4}]
  options:
    - {text: "The defender, in full", right: true}
    - text: "The attacker, in full"
      because: Its figure is written first, but it is paid second.
    - text: Both choose in secret
      because: There is a fixed order.
  explain: So the attacker knows whether paying in steps will win it the hex.
  hints:
    - The order is not the one in which the result is written.
