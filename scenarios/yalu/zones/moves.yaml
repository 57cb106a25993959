format: 1
game: yalu
title: In, out and along
side: UN
phase: movement
show: [communist-zones]
map:
  corners: [0101, 0805]
  terrain: {rough: [0401, 0501, 0402, 0301], mountain: [0601, 0701]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0103, cf: 3}
  - {id: 23/2, side: UN, nation: US, size: regiment, hex: 0403, cf: 3}
  - {id: 38/2, side: UN, nation: US, size: regiment, hex: 0303, cf: 3}
script:
  - say: The 9th must stop in the first zone hex that it enters, though a friend is there already (8.3.1.1, 8.2.2).
    play: [{do: move, units: [9/2], hexes: [0203, 0303, 0304]}]
    refused: true
  - predict: The 23rd starts in the zone. May it step straight to 0503, which is in the zone too?
    options:
      - {text: "Yes, but that is its whole move", right: true}
      - {text: "No, never from zone to zone", because: "Many games forbid it, but Yalu does not."}
    say: One hex from zone to zone is allowed, and then the unit stops (8.3.1.3).
    play: [{do: move, units: [23/2], hexes: [0503]}]
  - say: The 38th steps **out** first. It can then go on as usual, and even come back into the zone (8.3.1.2).
    play: [{do: move, units: [38/2], hexes: [0304, 0404, 0504, 0603, 0602, 0502]}]
