format: 1
game: macarthur
title: Nearly there
prompt: On turn 12, Blue takes Buna and already holds Gona. What happens next?
turn: 12
campaign: new-guinea
map:
  from: new-guinea
  towns: [Kokoda, Wairopi, Popondetta, Gona, Buna, Dobodura]
units:
  - {id: BS1, side: Blue, town: Gona}
  - {id: BS2, side: Blue, town: Gona}
  - {id: BL1, side: Blue, town: Buna, size: large}
  - {id: BS3, side: Blue, town: Buna}
  - {id: RS1, side: Red, town: Popondetta}
  - {id: RS2, side: Red, town: Popondetta}
  - {id: RS3, side: Red, town: Popondetta}
questions:
  - {ask: victory, expect: {over: false}}
exercise:
  options:
    - {text: Blue wins at once, because: The test is made at the end of a Red turn.}
    - {text: "Red takes its turn, and Blue wins if it still has both", right: true}
    - {text: "Play goes on to turn 20, whatever happens", because: Blue can win at the end of any Red turn.}
  rules: [new-guinea.objective]
  explain: Red needs to retake only one of the two to keep the game alive.
  hints:
    - At the end of whose turn does Blue win?
