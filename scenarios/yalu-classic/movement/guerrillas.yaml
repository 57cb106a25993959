format: 1
game: yalu-classic
title: Two kinds of guerrilla
like: yalu-classic/movement/guerrillas-deluxe
turn: 8
phases: 1
script:
  - predict: How many hexes may a guerrilla move in a turn?
    options:
      - {text: 2, because: That is the Deluxe rule.}
      - {text: 4, right: true}
    say: Four, over any ground. It keeps out of UN hexes and zones, and off other guerrillas (§17).
    question: {ask: reach, unit: G2}
  - predict: The US 2nd drives along the road through G1. What does the guerrilla do to it?
    options:
      - {text: It costs extra MP, right: true}
      - {text: It rolls to stop it, because: That is the Deluxe rule.}
    say: That one hex of road costs a full 1 MP, and no die is rolled. A train would count it as five hexes.
    play: [{do: move, units: [US2], hexes: [0304, 0404, 0504, 0604]}]
