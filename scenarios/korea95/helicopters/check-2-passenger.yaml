format: 1
game: korea95
title: Who can take the 82nd?
prompt: 1/82 is a US airborne brigade. Which of these helicopters may carry it?
like: korea95/helicopters/try
exercise:
  rules: [9.3]
  solution: [{do: move, units: [1 MAW], hexes: [0206, 0205]}, {do: lift, units: [1/82], hexes: [0204]}]
  options:
    - text: A/2, since both are US Army
      because: A/2 carries only 2/2. The Army helicopter for the 82nd is A/101 (9.3).
    - text: 1 Avn
      because: It carries only South Korean UW units (9.3).
    - {text: "1 MAW, of the US Marines", right: true}
    - text: Any of them
      because: Only one helicopter takes every airmobile unit (9.3).
  hints:
    - One helicopter is not particular about its passengers.
