format: 1
game: inchon
title: Across country
like: inchon/movement/costs
prompt: On foot, rural and urban hexes cost <chart terrain rural non-mech=1>, a hill <chart terrain hill non-mech=2>, and a stream <chart terrain minor-river non-mech=1> more. What does 1/5 pay for the march along the arrow?
units:
  - {id: 1/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
questions:
  - {ask: move, unit: 1/5, path: [0502, 0602, 0702, 0803], expect: {cost: 6}}
exercise:
  key: cost
  rules: [9.1, 9.4]
  explain: <chart terrain hill non-mech=2> for the hill, <chart terrain rural non-mech=1> for open ground, <chart terrain rural non-mech=1> + <chart terrain minor-river non-mech=1> over the stream, and <chart terrain urban non-mech=1> for the town.
  hints:
    - "Price each of the four hexes entered, then look for a stream between them."
  wrong:
    - {answer: 5, because: "Charge for both the hill and the stream."}
    - {answer: 4, because: "That is the number of hexes, not their cost."}
