format: 1
game: inchon
title: Paying for a 1/3
phase: combat
air-points: 0
map:
  corners: [0101, 0805]
  terrain: {hill: [0701, 0801, 0105, 0205]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
  places: {inchon: [0103]}
  labels: {0103: Inchon}
control: {UN: [0103]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0403, cf: 4, pr: 3, ma: 8, back-cf: 2}
  - {id: 2/22, side: NKPA, hex: 0403, cf: 3, pr: 3, ma: 8}
script:
  - say: "The Marines attack at <from cf=3:1> and get *<result=*1/3>**. Read it as a bill: the attacker owes <result=1> and the defender <result=3> (10.6A). The defender pays first (10.9)."
    play: [{do: attack, units: [1/5, 2/5, 3/5], hexes: [0403]}, {roll: 5}]
  - say: "One way to pay is a **step**: flip any one counter in the battle to its weak side. Red flips 1/22, and still owes <result=2> (10.7A)."
    play: [{do: lose, units: [1/22]}]
  - predict: The other way is to **retreat**. Red has two units and owes <result=2>. How far do they go?
    units: [1/22, 2/22]
    options:
      - {text: One hex each, because: "A hex pays 1 for the whole force, however many units it has."}
      - {text: One unit goes two hexes, because: Nobody may stay behind.}
      - {text: Both go two hexes, right: true}
    say: "**Everyone** retreats, a hex for each point still owed (10.7B). Steps always come first (10.7C)."
    play: [fall-back, {do: retreat, units: [1/22, 2/22], hexes: [0503, 0603]}]
  - say: Now the Marines owe <result=1>. They could all step back a hex, but they want the ground, so 1/5 takes the loss.
    play: [{do: lose, units: [1/5]}]
  - predict: The hex is empty, so the winners may **advance**. Red fell back two hexes. How far may 2/5 follow?
    units: [2/5]
    hexes: [0403]
    options:
      - {text: "Only into the emptied hex", because: That is the limit after a retreat of one hex.}
      - {text: "Into the emptied hex, and one more", right: true}
      - {text: As far as its movement points allow, because: An advance uses no movement points.}
    say: If the defenders die or fall back two or three hexes, a **second hex** is allowed, in any direction. Enemy zones do not matter (10.14).
    play: [{do: advance, units: [2/5], hexes: [0403, 0503]}]
  - say: Each winner chooses for itself, within the stacking limit. 3/5 stops in the emptied hex, and 1/5 stays put.
    play: [{do: advance, units: [3/5], hexes: [0403]}, hold]
