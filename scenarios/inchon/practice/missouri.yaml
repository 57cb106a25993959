format: 1
game: inchon
title: The battleship
prompt: Inchon held out until **turn 3**, so the UN's ground reinforcements are two days late. On which turn does the **Missouri** arrive?
turn: 3
inchon-taken: 3
map: {corners: [0101, 0604], terrain: {deep-sea: [0101-0204], urban: [0302]}, places: {inchon: [0302]}, labels: {0302: Inchon}}
schedule: [{name: The Missouri, by: sea, turn: 5, units: [{id: Missouri, side: UN, type: bb, hex: 0102, cf: 12, range: 20}]}]
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0302, cf: 7, pr: 5, ma: 10}
questions:
  - {ask: arrival, unit: Missouri, expect: {turn: 5}}
exercise:
  rules: [7.5]
  key: turn
  explain: A ship needs no port.
  hints:
    - It keeps to the calendar. Its turn is the one that brings the NKPA's 25th Brigade.
  wrong:
    - answer: 7
      because: Delay ashore holds up only those who land at Inchon.
    - answer: 8
      because: Its 5 is a turn of the game, and is not counted from Inchon's fall.
