format: 1
game: forgotten-war
title: P'ohang under the enemy's guns
like: forgotten-war/booklet/options/transport-off
options: [4.14]
script:
  - predict: "Under 4.14 ships slip into P'ohang by night. What is the catch?"
    options:
      - {text: "It costs far more shipping", right: true}
      - {text: "Each load rolls to be sunk", because: "No dice are rolled."}
    say: "Under 4.14 the **Cloak of Night** gets cargo in, at four times the cost: 2 Shipping Points for 2T."
    question: {ask: ship, units: [Japan], to: B07.06, tokens: 2, expect: {legal: true, cost: 2}}
