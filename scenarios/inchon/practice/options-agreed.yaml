format: 1
game: inchon
title: Only if agreed
prompt: The players chose **no optional rules** before this game. On turn 3, may the UN drop the 187th by parachute on these three hexes?
like: inchon/practice/paratroops-fly-in
turn: 3
phase: movement
questions:
  - {ask: airdrop, hexes: [0502, 0503, 0603], expect: {legal: false}}
exercise:
  rules: [16.1]
  key: legal
  explain: Each option is in force only if it was chosen before play.
  hints:
    - Where in the rulebook is the airdrop?
  wrong:
    - answer: true
      because: The airdrop is optional rule 16.2, and was not agreed.
