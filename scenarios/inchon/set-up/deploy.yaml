format: 1
game: inchon
title: Who starts where
like: inchon/campaign
phases: 2
script:
  - say: The NKPA sets up first (3.2). The 226th Marines and the 918th's three batteries go **within one hex of Inchon**, all on their weak sides.
    question: {ask: set-up, unit: 1/226}
    hexes: [1610]
  - say: Four units guard **Kimpo Airfield**, again within one hex. Three battalions of the 70th Regiment start far to the south, in **Suwon** itself.
    question: {ask: set-up, unit: 1/107S}
    hexes: [2505]
  - predict: Seventeen units start in **Seoul**. May one of them cover the river from Sogang (3006)?
    hexes: [3006]
    options:
      - {text: "Yes, it is a town north of the Han", because: It must be a hex of Seoul.}
      - {text: "No", right: true}
    say: They go in Seoul's own urban hexes, north of the Han, and Sogang is not one.
    play: [{do: place, units: [1/1R], hexes: [3006]}]
    refused: true
  - predict: The 42nd Mechanized may start anywhere **at least four hexes** from Inchon. How far down the road must its tanks stay?
    hexes: [1908, 2009, 2108]
    options:
      - {text: "1908", because: That is only three hexes away.}
      - {text: "2009", right: true}
      - {text: "2108", because: "That is legal, but it is five away, and four is enough."}
    say: "Count without Inchon itself: 1709, 1809, 1908, 2009. The nine companies need not stay together."
    play: [{do: place, units: [1/42], hexes: [2009]}]
  - say: Only now, seeing all this, does the UN place its **thirteen ships** (3.3). No UN soldier is on the map yet.
    play: [done]
    hexes: [1510]
  - predict: 1611 is shallow water, right beside the beaches. May a destroyer start there?
    hexes: [1611]
    options:
      - {text: "Yes", because: Destroyers and cruisers need deep sea.}
      - {text: "No, only a rocket ship may", right: true}
    say: "Only the three LSMRs may start in shallow sea. Choose well: no ship moves on turn 1 (14.9G)."
    play: [{do: place, units: [Gurke], hexes: [1611]}]
    refused: true
