format: 1
game: yalu-classic
title: Pyongyang is lost
like: yalu-classic/new-units/lost-capital-deluxe
turn: 9
phases: 2
script:
  - predict: A new guerrilla is due. May it join the band in 0402?
    options:
      - {text: "Yes", because: That is the Deluxe rule.}
      - {text: "No", right: true}
    say: Classic guerrillas never stack with each other (§17).
    play: [{do: place, hexes: [0402]}]
    refused: true
  - predict: The Communists have lost Pyongyang, and hold only Wonsan. May all three conscripts stay on the map?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Deluxe rule.}
    say: The guerrilla goes next door. No new conscripts are raised, but the limit is always **six** (§18, §22A).
    play: [{do: place, hexes: [0401]}]
    question: {ask: conscripts, expect: {drafted: 0, limit: 6}}
