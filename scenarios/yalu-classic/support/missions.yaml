format: 1
game: yalu-classic
title: A grey week's missions
like: yalu-classic/support/missions-deluxe
turn: 19
phases: 1
script:
  - predict: Under cloud, one air factor raids the Communists' supplies, and rolls a 2. Does it destroy an ASP?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Deluxe rule.}
    say: A 1 or 2 destroys a point in **any** weather (§26B).
    play: [{do: raid, number: 1}, {roll: 2}]
  - predict: Another strikes the railroad. Is it sure to break it?
    options:
      - {text: "Yes", because: That is the Deluxe rule.}
      - {text: "No", right: true}
    say: Each factor needs a 1 or 2, and this one gets it. The line will be shut to **both** sides for all of next turn (§26C).
    play: [{do: cut-rail, hexes: [0203], number: 1}, {roll: 1}]
  - predict: May the destroyer now sail up the coast?
    options:
      - {text: "Yes", because: That is the Deluxe rule.}
      - {text: "No", right: true}
    say: Ships move at the **start** of the phase, before any mission (§12).
    units: [DD]
  - say: The battleship shells the 112th with its <from cf=3> factors. On our stand-in table a <from bombardment=1> destroys the division (§26A).
    play: [{do: bombard, units: [BB], hexes: [0503]}, {roll: 1}]
