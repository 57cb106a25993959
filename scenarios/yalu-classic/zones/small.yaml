format: 1
game: yalu-classic
title: A thin screen
like: yalu-classic/zones/small-deluxe
turn: 8
free: true
show: [un-zones]
script:
  - predict: A lone US battalion holds 0203. May the 112th march past it, down to 0305?
    options:
      - {text: "Yes", because: That is the Deluxe rule.}
      - {text: "No", right: true}
    say: In Classic **every** unit has a zone of control, the six hexes around it, and entering one ends a move (§8).
    question: {ask: move, unit: 112, path: [0302, 0303, 0304, 0305], expect: {legal: false}}
  - say: Even guns with no infantry have one. Only guerrillas and neutralized units go without.
    units: [ART1]
  - predict: The 113th takes the coast, past a destroyer. Must it stop?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Deluxe rule.}
    say: Ships have zones too, whatever the stripe on their counters says (§12).
    question: {ask: move, unit: 113, path: [0802, 0803, 0804], expect: {legal: false}}
