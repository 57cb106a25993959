format: 1
game: macarthur
title: The bill
prompt: All three units march from Lingayen through Rosales and Tarlac to Cabanatuan. How many points is that?
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Lingayen, size: large}
  - {id: BS1, side: Blue, town: Lingayen}
  - {id: BS2, side: Blue, town: Lingayen}
questions:
  - {ask: moves, moves: [{units: [BL1, BS1, BS2], path: [Rosales, Tarlac, Cabanatuan]}], expect: {cost: 12}}
exercise:
  key: cost
  rules: [movement]
  explain: 1 + 1 + 2 for each of three units. By San Jose it would have been only 9.
  hints:
    - Price the trip for one unit, then multiply.
  wrong:
    - {answer: 4, because: That is the price for one unit.}
    - {answer: 9, because: "The last road is dashed, and costs 2."}
    - {answer: 8, because: "Two Small units pair up for dice, but each pays for itself."}
    - {answer: 16, because: A Large unit pays no more than a Small one.}
