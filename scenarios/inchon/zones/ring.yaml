format: 1
game: inchon
title: A zone, and what it does
phase: movement
map:
  corners: [0101, 0805]
  terrain: {hill: [0701, 0801, 0802, 0105]}
  routes: {road: [[0102, 0203, 0303, 0404, 0504, 0605, 0704, 0804]]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0203, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0102, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
script:
  - say: The red battalion watches the six hexes around it. That ring is its **zone of control**, or ZOC (5.1A).
    show: [nkpa-zones]
    units: [1/22]
  - predict: The Marines of 1/5 have <counter 1/5 ma=10> movement points, and the road to 0704 costs 5. How far down it do they get?
    units: [1/5]
    hexes: [0704]
    options:
      - {text: All the way, because: Points to spare do not help.}
      - {text: "To 0404, the first hex in the ring", right: true}
      - {text: "To 0303, just short of the ring", because: A unit may enter a zone. It is going on that is forbidden.}
    say: Entering an enemy zone ends the move, however many points are left.
    play: [{do: move, units: [1/5], hexes: [0303, 0404, 0504, 0605, 0704]}]
    refused: true
  - say: So 1/5 goes as far as 0404, and halts beside the enemy.
    play: [{do: move, units: [1/5], hexes: [0303, 0404]}]
  - predict: Now a friend stands in 0404. Must 2/5 stop in that hex too?
    units: [2/5]
    hexes: [0405]
    options:
      - {text: "Yes", right: true}
      - {text: "No, 1/5 keeps the enemy busy", because: "Many games allow it, but this one does not."}
    say: For movement, a friend in the hex changes nothing (5.4B).
    play: [{do: move, units: [2/5], hexes: [0203, 0303, 0404, 0405]}]
    refused: true
  - say: The way past is to **stay out of the ring**. It costs a little more, but nothing stops 2/5.
    play: [{do: move, units: [2/5], hexes: [0203, 0303, 0304, 0405, 0505, 0605, 0704]}]
