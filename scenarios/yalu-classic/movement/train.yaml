format: 1
game: yalu-classic
title: How near may a train go?
like: yalu-classic/movement/train-deluxe
turn: 8
free: true
show: [un-zones]
script:
  - predict: A neutralized ROK division stands beside the line. May the 112th ride past it to 0603?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Deluxe rule.}
    say: A Classic train keeps out of enemy **zones**, and this unit has none (§23B).
    question: {ask: rail, unit: 112, hex: 0603, expect: {legal: true}}
  - predict: The 113th starts beside a US regiment. May it leave by train?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Deluxe rule.}
    say: A train may leave a zone, so long as it does not **enter** one. The UN's trains follow the same rule (§28D).
    question: {ask: rail, unit: 113, hex: 0703, expect: {legal: true}}
