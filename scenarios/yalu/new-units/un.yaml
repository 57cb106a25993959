format: 1
game: yalu
title: Seoul, Inchon or Pusan
turn: 2
side: UN
phase: reinforcement
phases: 1
control: {UN: [0203, 0402]}
map:
  corners: [0101, 0805]
  terrain: {sea: [0101-0105, 0204, 0205], rough: [0601, 0701, 0801, 0702]}
  routes: {road: [[0203, 0303, 0402, 0503, 0603, 0704, 0705]]}
  places: {seoul: [0402], city: [0402], inchon: [0203], port: [0203], to-pusan: [0705]}
  labels: {0402: Seoul, 0203: Inchon, 0705: To Pusan}
units:
  - {id: 29Br, side: UN, nation: UK, size: brigade, hex: 0502, cf: 4}
dead:
  - {id: 1/9/2, side: UN, nation: US, size: battalion, hex: 0402, cf: 1}
schedule:
  - turn: 2
    units:
      - {id: ROK9, side: UN, nation: ROK, hex: 0402, cf: 4}
      - {id: PPCLI, side: UN, nation: Canada, size: battalion, hex: 0203, cf: 1}
script:
  - predict: Two reinforcements are due. Where does the ROK 9th Division arrive?
    options:
      - {text: Inchon, because: That is for troops who come from overseas.}
      - {text: Seoul, right: true}
      - {text: Either, because: Each nation has one arrival city.}
    say: ROK units arrive in **Seoul**, and all others in **Inchon** (6.1.2.2).
    play: [{do: place, hexes: [0402]}]
  - say: The Canadians are due in Inchon, but the UN may **delay** any arrival by one turn. They will then come up the road from Pusan (6.3).
    play: [delay]
  - say: Each turn one dead US Army battalion is rebuilt. It must appear in Seoul or a UN port, and cannot go straight to the front.
    play: [rebuild-1/9/2, {do: place, hexes: [0502]}]
    refused: true
  - say: It lands at Inchon. A whole US division takes nine of these (6.2.2.2).
    play: [{do: place, hexes: [0203]}]
