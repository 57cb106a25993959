format: 1
game: inchon
title: Dry feet
prompt: Sea lies all round Wolmi-do, but a **causeway** joins it to Inchon, which is empty. May 3/5 march there?
like: inchon/practice/causeway
phase: movement
units:
  - {id: 3/5, side: UN, type: marine, formation: 1-marine, hex: 1510, cf: 7, pr: 5, ma: 10}
questions:
  - {ask: move, unit: 3/5, path: [1610], expect: {legal: true}}
exercise:
  rules: [9.1]
  key: legal
  explain: The causeway halves an attack, but does nothing to a march.
  hints:
    - Is that hexside all sea?
  wrong:
    - answer: false
      because: Only an all-sea hexside stops a ground unit.
