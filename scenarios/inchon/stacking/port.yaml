format: 1
game: inchon
title: A crowded quay
like: inchon/stacking/limit
turn: 4
phase: new-units
inchon-taken: 1
units:
  - {id: 1Eng, side: UN, type: engineer, formation: 1-marine, hex: 0203, cf: 3, pr: 5, ma: 10}
  - {id: 1/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
schedule:
  - name: The 32nd Infantry
    by: inchon
    after: 3
    units:
      - {id: 1/32, side: UN, hex: 0203, cf: 6, pr: 4, ma: 10}
      - {id: 2/32, side: UN, hex: 0203, cf: 6, pr: 4, ma: 10}
      - {id: 3/32, side: UN, hex: 0203, cf: 6, pr: 4, ma: 10}
script:
  - predict: The engineers are in Inchon, and three more battalions are due there now. What happens?
    hexes: [0203]
    options:
      - {text: "All three land", right: true}
      - {text: "One is eliminated", because: "Stacking is not checked in the New Units Phase."}
      - {text: "One must wait offshore", because: "Only if no move could make room for it (7.3B)."}
    say: Four battalions may share the port for now. They have until the end of the Movement Phase to spread out (8.4).
    play: [next]
  - predict: Three Marine battalions fill 0303. May 1/32 march through them?
    hexes: [0303]
    options:
      - {text: "Yes", right: true}
      - {text: "No, the hex is full", because: "Nobody counts while units are moving."}
    say: It passes through at no extra cost (9.2), and the port is legal again.
    play: [{do: move, units: [1/32], hexes: [0303, 0403]}]
  - say: Now a blunder. 2/32 **stops** in the Marines' hex. Even that is allowed, since one of them could still move out.
    play: [{do: move, units: [2/32], hexes: [0303]}]
  - predict: But the UN forgets, and ends its movement with four battalions in 0303. What is the price?
    hexes: [0303]
    options:
      - {text: "The last to arrive goes back", because: "Moves are not taken back."}
      - {text: "One unit loses a step", because: "A weakened battalion takes up as much room as before."}
      - {text: "The UN eliminates a unit of its choice", right: true}
    say: The owner picks, and the whole unit goes (8.3B). A battalion is lost without a shot.
    play: [done, {do: eliminate, units: [2/32]}]
