format: 1
game: inchon
title: Kimpo and Suwon
free: true
air-points: 20
map:
  corners: [0101, 0805]
  terrain: {hill: [0601, 0701, 0205]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803], [0403, 0402], [0603, 0604, 0605]]}
  places: {kimpo-airfield: [0402], suwon-airfield: [0605]}
  labels: {0402: Kimpo, 0605: Suwon}
units:
  - {id: 2/5, side: UN, type: marine, hex: 0203, cf: 7, pr: 5, ma: 10}
  - {id: 1/31, side: UN, hex: 0404, cf: 5, pr: 4, ma: 10}
  - {id: 1/107, side: NKPA, hex: 0802, cf: 2, pr: 2, ma: 8, type: security}
script:
  - predict: Kimpo airfield is worth 10 more points a turn. 2/5 is about to take it. How many points will the track show for the rest of **this** turn?
    hexes: [0402]
    options:
      - {text: "20", right: true}
      - {text: "30", because: The aircraft take a turn to arrive.}
    say: The extra 10 start on the turn **after** the capture (12.3A).
    play: [{do: put, units: [2/5], hexes: [0402]}]
    question: {ask: air, expect: {left: 20, next-turn: 30}}
  - predict: 1/31 now takes Suwon airfield, worth 5. Suppose none of this turn's 20 points is spent. How many will there be next turn?
    hexes: [0605]
    options:
      - {text: "35", right: true}
      - {text: "55", because: Points cannot be saved up.}
    say: 20 + 10 + 5 is the most that the UN can have. Whatever is unspent when a turn ends is **lost** (12.3B, 12.3D).
    play: [{do: put, units: [1/31], hexes: [0605]}]
    question: {ask: air, expect: {next-turn: 35}}
  - say: 2/5 marches on, and red slips in behind it. Kimpo's 10 are gone until the UN takes it back (12.3C).
    play: [{do: put, units: [2/5], hexes: [0703]}, {do: put, units: [1/107], hexes: [0402]}]
    question: {ask: air, expect: {next-turn: 25}}
