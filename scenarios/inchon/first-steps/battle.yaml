format: 1
game: inchon
title: The roadblock
like: inchon/first-steps/ashore
phase: movement
units:
  - {id: 1/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 1/226, side: NKPA, type: marine, hex: 0504, cf: 4, pr: 2, ma: 8}
script:
  - say: Two Marine battalions share a hex, which makes a **stack**. A red battalion holds the road ahead.
    units: [1/5, 2/5]
  - say: They march up beside it. When all the moving is over, the fighting starts.
    play: [{do: move, units: [1/5, 2/5], hexes: [0404]}, done]
  - predict: "Add up each side's strength: <from cf=7> + <from cf=7> against <counter 1/226 cf=4>. How many **whole** times does <from cf=4> go into <from cf=14>?"
    options:
      - {text: "Three", right: true}
      - {text: "Four", because: "Three and a half is rounded down. The defender gets the benefit."}
    say: So the **odds** are <from cf=3:1>, said "three to one". They choose a column of the combat table (10.5).
    play: [{do: attack, units: [1/5, 2/5], hexes: [0504]}]
  - predict: The die chooses the row, and **low** is good for the attacker. The Marines have quality <from pr=5>, red only <counter 1/226 pr=2>. What does that do to the roll?
    options:
      - {text: "Takes <from pr=3> off it", right: true}
      - {text: "Adds <from pr=3> to it", because: "That would punish the better troops."}
    say: "The die shows 5, less <from pr=3> makes <from pr=2>. Row <from pr=2> of the <from cf=3:1> column reads *<result=*0/3>**: the attacker pays nothing, and the defender pays <result=3>."
    play: [{roll: 5}]
  - say: "Each point is paid by giving up a hex, or by losing a **step**: the counter flips to a weaker side, or leaves the game. Red saves its men and **retreats** three hexes (10.7)."
    play: [fall-back, {do: retreat, units: [1/226], hexes: [0604, 0703, 0803]}]
  - say: The winners may **advance** into the empty hex. The road is yours.
    play: [{do: advance, units: [1/5, 2/5], hexes: [0504]}]
