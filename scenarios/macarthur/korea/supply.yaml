format: 1
game: macarthur
title: Why land at Inchon?
free: true
show: [supply]
campaign: korea
map:
  from: korea
  towns: [Kaesong, Seoul, Inchon, Inchon landing, Suwon, Chungju, Wonju, Chunchon, Chonan]
units:
  - {id: BS1, side: Blue, town: Inchon}
  - {id: BS2, side: Blue, town: Inchon}
  - {id: BS3, side: Blue, town: Inchon}
  - {id: BS4, side: Blue, town: Inchon}
  - {id: RL1, side: Red, town: Chonan, size: large}
  - {id: RS1, side: Red, town: Chonan}
  - {id: RS2, side: Red, town: Chonan}
  - {id: RS3, side: Red, town: Chonan}
  - {id: RS4, side: Red, town: Chonan}
script:
  - say: "Red's food and shells come from the north. In a battle it needs a **supply line**: a chain of roads to one of the arrows, with no Blue unit anywhere on it."
    question: {ask: supply, unit: RL1, expect: {supplied: true}}
  - predict: Two Blue units march from Inchon into Seoul. Is Chonan still in supply?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: Look east from Suwon.}
    say: The line may be as long and winding as it likes, on any kind of road.
    play: [{do: move, units: [BS1, BS2], hexes: [Seoul]}]
    question: {ask: supply, unit: RL1, expect: {supplied: true}}
  - say: Blue takes Suwon too. On this piece of the map, that closes the last way.
    play: [{do: move, units: [BS3], hexes: [Suwon]}]
    question: {ask: supply, unit: RL1, expect: {supplied: false}}
  - predict: One Large unit and four Small would throw three dice. How many now?
    options:
      - {text: None, because: The penalty is milder.}
      - {text: 1, because: The dice are not halved.}
      - {text: 2, right: true}
    say: "It throws **one die fewer**, attacking or defending. That is all: it moves as usual, and never starves. Blue needs no supply."
    question: {ask: town, hex: Chonan, expect: {dice: 2}}
