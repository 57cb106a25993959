format: 1
game: inchon
title: A town supplies the NKPA while its road or railroad to the edge is unbroken
map:
  corners: [0101, 0908]
  terrain: {urban: [0204, 0404, 0604, 0804, 0506]}
  hexsides: {han: [0802/0803]}
  routes:
    road: [[0201, 0202, 0203, 0204]]
    rail: [[0401, 0402, 0403, 0404], [0601, 0602, 0603, 0604], [0801, 0802, 0803, 0804]]
control: {UN: [0602]}
questions:
  - {ask: sources, side: NKPA, expect: {hexes: [0201, 0204, 0401, 0404, 0601, 0801], cites: 6.3.2B}}
