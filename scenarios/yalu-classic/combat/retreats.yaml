format: 1
game: yalu-classic
title: The way back
like: yalu-classic/combat/retreats-deluxe
turn: 8
script:
  - predict: It is the UN player-turn, and defensive fire drives the ROK 7th back. May it retreat through the US regiment, which stands in a Chinese zone?
    options:
      - {text: "Yes", because: That is the Deluxe rule.}
      - {text: "No", right: true}
    say: Friends never open a zone for a retreat. A UN unit that has to enter one is destroyed (§10).
    question: {ask: retreat, unit: ROK7, path: [0204, 0205], expect: {open: false}}
  - predict: The US 2nd's assault drives the 115th back. May it retreat north, through the zone of the US 3rd?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Deluxe rule.}
    say: In the **UN player-turn**, Communists retreat through zones unharmed. In their own player-turn a zone is as deadly to them as to the UN.
    question: {ask: retreat, unit: 115, path: [0703, 0602], expect: {open: true}}
