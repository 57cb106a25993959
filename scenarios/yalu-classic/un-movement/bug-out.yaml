format: 1
game: yalu-classic
title: Running for it
like: yalu-classic/un-movement/bug-out-deluxe
turn: 8
phases: 2
show: [communist-zones]
script:
  - predict: The Chinese have moved up, and will attack next. May the lone battalion **bug out**?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Deluxe rule.}
    say: Any UN unit or whole stack in a Communist zone may run, unless it is ROK or neutralized (§24).
    question: {ask: bug-out, unit: 1/9/2, expect: {legal: true}}
  - say: The US 2nd runs south for its supply. As it enters 0404, both divisions beside that hex fire at double strength. They roll a 9, and miss.
    play: [{do: bug-out, units: [US2], hexes: [0404, 0405, 0406, 0407]}, {do: fire, units: [113, 114], hexes: [0404]}, {roll: 9}]
  - predict: The next hex, 0405, is beside both of them too. May they fire again?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Deluxe rule.}
    say: They fire at **every** zone hex that it enters. This 6 is an <result=NR>, which stops it there, neutralized.
    play: [{do: fire, units: [113, 114], hexes: [0405]}, {roll: 6}, next]
    question: {ask: unit, unit: US2, expect: {hex: 0405, neutralized: true}}
