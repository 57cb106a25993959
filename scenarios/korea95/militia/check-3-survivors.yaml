format: 1
game: korea95
title: What is left?
prompt: >-
  1 Cdo, worth <counter 1 Cdo cf=3>, attacks the city. Suppose that the result is an **EX**, and the South gives up 1 Arm. What becomes of
  the militia?
like: korea95/militia/exchange
units:
  - {id: 1 Arm, side: South, type: armor, size: brigade, hex: 0304, cf: 4, ma: 16, origin: stand-in}
  - {id: 1 SF, side: South, type: airborne-commando, size: brigade, hex: 0304, cf: 2, ma: 6, origin: stand-in}
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 0303, cf: 3, ma: 6, origin: stand-in}
questions:
  - {ask: losses, attackers: [1 Cdo], target: 0304, result: EX, lose: [1 Arm], expect: {legal: true}}
exercise:
  rules: [13.2]
  options:
    - text: It is eliminated, as in any exchange
      because: An EX removes militia only along with all the other defenders (13.2).
    - {text: "It survives, because 1 SF does", right: true}
    - text: It should have been lost first, with 1 SF, to save the tanks
      because: Militia cannot be used to pay a loss (13.2).
  hints:
    - Is any unit left in the hex?
