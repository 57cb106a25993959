format: 1
game: yalu-classic
title: A blizzard on the coast
like: yalu-classic/un-movement/blizzard-deluxe
turn: 8
phases: 1
script:
  - predict: A blizzard is blowing, and all three units are north of the Weather Line. May the US 3rd sail from Hungnam?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Deluxe rule.}
    say: Weather never shuts a Classic port. The division pays 2 MP, and lands at a UN port next turn (§28E).
    play: [{do: embark, units: [US3]}]
  - predict: May the 17th try an evacuation from its beach?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Deluxe rule.}
    say: It may, but the weather die was a 6, and anything less destroys it (§28F). It rolls a 6, and gets away neutralized.
    play: [{do: evacuate, units: [17/7]}, {roll: 6}]
  - say: One ban is the same in both editions. The 23rd cannot regroup north of the line in a blizzard (§28C).
    question: {ask: regroup, unit: 23/2, expect: {legal: false}}
