format: 1
game: yalu-classic
title: Back through a friend
like: yalu-classic/combat/own-turn-deluxe
turn: 8
show: [un-zones]
script:
  - say: Now it is the **Communist** player-turn. Suppose that the ROK 8th's defensive fire drives the 112th back.
    units: [112]
  - predict: May it retreat north through the 113th, which stands in the ROK zone?
    options:
      - {text: "Yes", because: That is the Deluxe rule.}
      - {text: "No", right: true}
    say: In their own player-turn a zone is fatal to the Communists, friends or no friends (§10).
    question: {ask: retreat, unit: 112, path: [0402, 0401], expect: {open: false}}
