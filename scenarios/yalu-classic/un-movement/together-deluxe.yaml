format: 1
game: yalu
title: Two regiments, one hex
turn: 7
side: Communist
phase: bug-out
phases: 2
show: [communist-zones]
map:
  corners: [0101, 0706]
  terrain: {rough: [0201, 0302, 0602, 0701], mountain: [0101, 0301, 0401]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3}
  - {id: 23/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3}
  - {id: ART1, side: UN, nation: US, type: artillery, size: battalion, hex: 0403, cf: 2}
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
script:
  - predict: May the two regiments and their guns bug out as one stack?
    options:
      - {text: "Yes", because: That is the Classic rule.}
      - {text: "No", right: true}
    say: Units run **one at a time** (9.4.2). Our guns are a battalion, and too small to run at all (9.4.1).
    play: [{do: bug-out, units: [9/2, 23/2, ART1], hexes: [0404, 0405, 0406]}]
    refused: true
  - say: The 9th goes first, and the 23rd must follow the same path. The guns are left to face the 112th.
    play: [{do: bug-out, units: [9/2], hexes: [0404, 0405, 0406]}, {do: bug-out, units: [23/2], hexes: [0404, 0405, 0406]}]
