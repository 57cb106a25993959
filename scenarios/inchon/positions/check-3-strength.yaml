format: 1
game: inchon
title: Hungry, but dug in
like: inchon/positions/cover
prompt: Both red battalions, with a CF of <from cf=5> each, are marked **OOS 2** in a finished position. What is their defence strength?
units:
  - {id: 1/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0503, cf: 5, pr: 3, ma: 8, oos: 2}
  - {id: 2/22, side: NKPA, hex: 0503, cf: 5, pr: 3, ma: 8, oos: 2}
questions:
  - {ask: attack, attackers: [1/5, 2/5], targets: [0503], expect: {defence: 7}}
exercise:
  key: defence
  rules: [13.2]
  explain: <from cf=5> + <from cf=5> is halved to <from cf=5>, and then the position adds 2.
  hints: [Halve first., "The position counts once, however many units are in it."]
  wrong:
    - {answer: 6, because: The 2 is added after the halving (13.2A).}
    - {answer: 9, because: "The 2 is for the hex, not for each unit (13.2A)."}
    - {answer: 12, because: OOS 2 halves a defender (6.7B).}
