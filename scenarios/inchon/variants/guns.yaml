format: 1
game: inchon
title: The shore batteries wake up
options: [17.2]
turn: 1
phase: coastal-fire
phases: 1
map: {from: inchon, corners: [1307, 2012]}
units:
  - {id: 1/918, side: NKPA, type: coastal-artillery, size: battery, hex: 1510, cf: 2, back-cf: 4, pr: 2, ma: 0, range: 4, reduced: true}
  - {id: 2/918, side: NKPA, type: coastal-artillery, size: battery, hex: 1510, cf: 2, back-cf: 4, pr: 2, ma: 0, range: 4, reduced: true}
  - {id: 1/18A, side: NKPA, type: artillery, hex: 1710, cf: 2, pr: 3, ma: 6, range: 5}
  - {id: Collett, side: UN, type: dd, hex: 1511, cf: 4, range: 9}
  - {id: Gurke, side: UN, type: dd, hex: 1512, cf: 4, range: 9}
  - {id: Jamaica, side: UN, type: cl, hex: 1408, cf: 8, range: 15}
script:
  - say: With 17.2 the 918th may fire on ships, once before the invasion and then in each NKPA Combat Phase. No other guns may.
    play: [{do: shell, units: [1/18A, Collett]}]
    refused: true
  - predict: Gurke is two hexes from Wolmi-do, well in range. May the batteries fire on it?
    units: [Gurke]
    options:
      - {text: "Yes", because: Look at what lies between.}
      - {text: "No", right: true}
    say: This is the game's only **line of sight**. It runs from centre to centre, and Collett is in the way (17.2C).
    question: {ask: sight, unit: 1/918, hex: 1512, expect: {clear: false}}
  - say: So they fire on Collett, using the **combat table**. Their <from cf back-cf=4> against its <from cf back-cf=4> is <from cf back-cf=1:1>, and a ship within one hex gives −1 on the die. A ship in the guns' own hex would give a column too (17.2G).
    play: [{do: shell, units: [1/918, 2/918, Collett]}]
  - predict: The roll is a 1, and the result *<result=*1/2>**. What happens?
    options:
      - {text: Collett withdraws two hexes, because: Ships never retreat.}
      - {text: A battery loses a step, because: The attacker's result is ignored.}
      - {text: Nothing, right: true}
    say: Only a defender's E, *2 or *3 counts, and that removes the ship for good (17.2H).
    play: [{roll: 1}, next]
