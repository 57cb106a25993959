format: 1
game: inchon
title: Call for fire
like: inchon/invasion/check-3-counterattack
prompt: In that same attack, may the rocket ship **LSMR401** support the defence? It is in range, and has not fired in this phase.
questions:
  - {ask: attack, attackers: [1/226], targets: [1510], defence-support: [LSMR401], expect: {legal: false, cites: 14.9C}}
exercise:
  key: legal
  rules: [14.9]
  explain: The destroyer Mansfield could, even if it had fired in the morning.
  hints: [14.9 treats rocket ships differently from the others.]
  wrong:
    - {answer: true, because: "On turn 1, LSMRs fire only in the two Landing Phases (14.9C)."}
