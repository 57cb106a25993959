format: 1
game: yalu-classic
title: The Chinese Air Force
like: yalu-classic/campaign/sortie-deluxe
turn: 8
phases: 4
options: [32]
script:
  - say: One die and the month set the weather (§20). On our chart this gives the UN <from weather-effects=4> air factors, which fly in **both** halves of the turn (§13).
    play: [{roll: 1}]
    question: {ask: weather, expect: {defensive-air: 4, offensive-air: 4}}
  - predict: The optional rule is on, and the Communists roll a 6. How much of its <from weather-effects=4> can the UN still attack with?
    options:
      - {text: <from weather-effects=2>, because: That is the Deluxe rule.}
      - {text: <from weather-effects=3>, right: true}
    say: A sortie costs the UN **one** factor for the turn (§32).
    play: [{roll: 6}]
    question: {ask: weather, expect: {defensive-air: 3, offensive-air: 3}}
