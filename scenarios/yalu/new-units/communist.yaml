format: 1
game: yalu
title: The first week of January
turn: 6
side: Communist
phase: reinforcement
phases: 1
map:
  corners: [0101, 0806]
  terrain: {mountain: [0401, 0501, 0601], rough: [0302, 0402, 0502, 0602, 0701], sea: [0105, 0106, 0206]}
  places: {staging-1: [0302, 0402]}
units:
  - {id: 113, side: Communist, nation: PVA, hex: 0404, cf: 5, army: 38}
  - {id: 124, side: Communist, nation: PVA, hex: 0603, cf: 5, army: 42}
  - {id: US2, side: UN, nation: US, hex: 0405, cf: 10}
dead:
  - {id: 112, side: Communist, nation: PVA, hex: 0404, cf: 5, army: 38}
  - {id: 118, side: Communist, nation: PVA, hex: 0404, cf: 5, army: 40}
schedule:
  - turn: 6
    units:
      - {id: NK15, side: Communist, nation: NKPA, hex: 0102, cf: 2}
script:
  - say: After a roll for attack supply, the schedule brings NK15. A **reinforcement** could use a staging area on turns 1 to 3, but this is turn 6.
    play: [{roll: 3}, {do: place, hexes: [0302]}]
    refused: true
  - say: From turn 4, it walks on at the north or west edge (6.1.1.1).
    play: [{do: place, hexes: [0103]}]
  - predict: "A new month also brings a **replacement**: one dead Chinese division. The dead are the 112th, whose 38th Army is still fighting, and the 118th, whose 40th Army was wiped out. Which may return?"
    options:
      - {text: Only the 112th, right: true}
      - {text: Either, because: It needs somewhere to report to.}
    say: A rebuilt division must join **its own army** (6.2.1.1). So the 118th stays dead, and the 112th cannot join the 42nd Army in 0603.
    play: [rebuild-112, {do: place, hexes: [0603]}]
    refused: true
  - say: It appears with the 113th, right at the front. An enemy zone is no bar (6.2).
    play: [{do: place, hexes: [0404]}]
