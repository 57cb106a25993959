format: 1
game: forgotten-war
title: A costly token
prompt: Option 4.14 is in use. How many Shipping Points does it cost to land **1T** at P'ohang, in the enemy's zone?
like: forgotten-war/booklet/options/transport-on
questions:
  - {ask: ship, units: [Japan], to: B07.06, tokens: 1, expect: {cost: 1}}
exercise:
  key: cost
  rules: [4.14]
  hints:
    - 1T is a quarter of an SP.
  wrong:
    - {answer: 1/4, because: That is the price at a safe port. Here it is four times as much (4.14).}
    - {answer: 4, because: That would be a whole SP.}
