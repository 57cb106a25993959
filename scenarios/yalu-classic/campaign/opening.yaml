format: 1
game: yalu-classic
title: Cut off from the start
like: yalu-classic/campaign/opening-deluxe
turn: 1
phases: 3
show: [un-zones]
script:
  - say: It is the first turn, and the 112th has begun the game with no supply line.
    units: [112]
  - predict: How many of its <from ma=6> MP may it use this turn?
    options:
      - {text: <from ma=3>, right: true}
      - {text: <from ma=6>, because: That is the Deluxe rule.}
    say: Classic skips no phase, so the first turn has a supply check like any other (§5). The division is isolated, and halved (§21).
    play: [next]
    question: {ask: unit, unit: 112, expect: {isolated: true, allowance: 3}}
