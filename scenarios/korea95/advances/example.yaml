format: 1
game: korea95
title: The example of 7.83
phase: combat
phases: 1
air-points: 0
map:
  corners: [4715, 5321]
  routes: {road: [[5318, 5218, 5118, 5018, 4918, 4818, 4718]]}
  places: {south-urban: [4718]}
units:
  - {id: 4 Inf, side: North, type: infantry, hex: 5117, cf: 5, ma: 6}
  - {id: 5 Inf, side: North, type: infantry, hex: 5118, cf: 5, ma: 6}
  - {id: 6 Inf, side: North, type: infantry, hex: 5218, cf: 5, ma: 6}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 5018, cf: 4, ma: 6}
script:
  - say: The divisions in 5117 and 5118 attack 5018, and get a **<result=D2>**. The defender retreats two hexes, so the victors may **advance** two.
    play: [{do: attack, units: [4 Inf, 5 Inf], hexes: [5018]}, {roll: 5}, {do: retreat, units: [5 Bde], hexes: [4918, 4818]}]
  - predict: May 4 Inf advance by 5017 to 4917?
    options:
      - {text: "Yes, that is two hexes", because: "The length is right, but not the start."}
      - {text: "No", right: true}
    say: The first hex must be the one that the enemy **left** (7.83).
    play: [{do: advance, units: [4 Inf], hexes: [5017, 4917]}]
    refused: true
    hexes: [5017, 4917]
  - say: After 5018 each victor goes where it likes, so the two fan out.
    play: [{do: advance, units: [4 Inf], hexes: [5018, 4917]}, {do: advance, units: [5 Inf], hexes: [5018, 5019]}]
  - predict: 6 Inf, in 5218, took no part in the battle. May it advance?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: "It was next to the attackers, and that is enough."}
    say: Units with or next to the victors may follow as a **second echelon** (7.81). But they too have only two hexes, so 4918 is out of reach.
    play: [{do: advance, units: [6 Inf], hexes: [5118, 5018, 4918]}]
    refused: true
    units: [6 Inf]
  - say: It must go first to a hex that the victors attacked from, 5117 or 5118, and then to the defending hex. There it stops.
    play: [{do: advance, units: [6 Inf], hexes: [5118, 5018]}]
