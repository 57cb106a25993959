format: 1
game: yalu-classic
title: Backs to the sea
like: yalu-classic/zones/port-deluxe
turn: 8
phases: 1
show: [communist-zones]
script:
  - predict: Chinese zones close every way out by land. Is the US 3rd in supply in its port?
    options:
      - {text: "Yes", because: That is the Deluxe rule.}
      - {text: "No", right: true}
    say: A Classic supply line must lead to a friendly **map edge**. Ports give nothing (§14).
    question: {ask: supply, unit: US3, expect: {supplied: false}}
  - say: So it checks morale. Its <from morale=8> from our chart, plus <from weather-effects=2> air factors, less nothing for a coast, makes <from morale weather-effects=10> (§30). It rolls an 11, and is neutralized.
    play: [{roll: 11}]
