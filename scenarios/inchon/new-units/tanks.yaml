format: 1
game: inchon
title: Rolling for the 105th
like: inchon/new-units/blocked
turn: 12
phases: 2
control: {UN: [0504]}
units:
  - {id: 1/32, side: UN, formation: 7-infantry, hex: 0404, cf: 6, pr: 4, ma: 10}
schedule:
  - name: The 107th Tank Regiment
    by: roll
    turn: 7
    units:
      - {id: 1/107, side: NKPA, type: armor, formation: 105-tank, hex: 0504, cf: 4, pr: 4, ma: 12}
      - {id: 2/107, side: NKPA, type: armor, formation: 105-tank, hex: 0504, cf: 4, pr: 4, ma: 12}
      - {id: 3/107, side: NKPA, type: armor, formation: 105-tank, hex: 0504, cf: 4, pr: 4, ma: 12}
  - name: The 109th Tank Regiment
    by: roll
    turn: 7
    units:
      - {id: 1/109, side: NKPA, type: armor, formation: 105-tank, hex: 0504, cf: 4, pr: 4, ma: 12}
      - {id: 2/109, side: NKPA, type: armor, formation: 105-tank, hex: 0504, cf: 4, pr: 4, ma: 12}
      - {id: 3/109, side: NKPA, type: armor, formation: 105-tank, hex: 0504, cf: 4, pr: 4, ma: 12}
script:
  - predict: From turn 7 red rolls for each regiment of the 105th Tank Division, and needs the turn track's number or less. Ours says **<from turn-track=2>** today. The UN has passed through Suwon. Does a roll of 2 do?
    hexes: [0504]
    options:
      - {text: "Yes", because: "The UN was the last to enter Suwon, so it still controls it."}
      - {text: "No", right: true}
    say: UN control of Suwon adds 1 to the roll, garrison or no garrison (7.8C). The regiment tries again next turn.
    play: [{roll: 2}]
  - predict: The next regiment rolls a 1. UN troops stand right beside Suwon. Does it enter?
    options:
      - {text: "Yes", right: true}
      - {text: "No, it is delayed", because: Only UN units in Suwon itself delay it.}
    say: All three battalions must enter at Suwon. Only **occupying** the town turns them into delayed reinforcements (7.8B).
    play: [{roll: 1}]
