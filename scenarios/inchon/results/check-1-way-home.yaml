format: 1
game: inchon
title: The way home
prompt: 1/32 must retreat **two hexes**. Its supply source is Inchon. Pick every hex where the retreat may end.
show: [nkpa-zones]
map:
  corners: [0101, 0805]
  terrain: {hill: [0304, 0305, 0701], urban: [0104]}
  places: {inchon: [0104]}
  labels: {0104: Inchon}
control: {UN: [0104]}
units:
  - {id: 1/32, side: UN, hex: 0503, cf: 5, pr: 4, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0603, cf: 4, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 0302, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: retreats, unit: 1/32, length: 2, expect: {hexes: [0304]}}
exercise:
  key: hexes
  rules: [10.10, 10.11]
  explain: The zones leave one straight way, through 0404. The hill is no obstacle to a retreat.
  hints: ["Take one hex at a time: of those outside red's zones, which is nearest Inchon?", The first hex is 0404.]
  wrong:
    - {answer: [0303, 0304], because: "0303 is as near to Inchon, but lies in the zone of 2/22 (10.10B)."}
    - {answer: [0304, 0404], because: "That is the path. Pick only where it ends."}
    - {answer: [0304, 0405], because: "0405 is open, but 0304 is nearer to supply (10.11B)."}
