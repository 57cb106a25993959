format: 1
game: inchon
title: A raid behind the lines
prompt: Now you are red. The UN holds both airfields and has **18** points left for this turn. Move 1/107 so as to leave it as few as you can.
side: NKPA
phase: movement
phases: 1
air-points: 18
map:
  corners: [0101, 0805]
  terrain: {hill: [0701, 0801, 0105]}
  places: {kimpo-airfield: [0301], suwon-airfield: [0605]}
  labels: {0301: Kimpo, 0605: Suwon}
control: {UN: [0301, 0605]}
units:
  - {id: 2/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 1/107, side: NKPA, hex: 0703, cf: 2, pr: 2, ma: 8, type: security}
exercise:
  goal: [{ask: air, expect: {left: 8, next-turn: 25}}]
  rules: [12.3]
  guides: false
  solution: [{do: move, units: [1/107], hexes: [0603, 0602, 0501, 0401, 0301]}]
  explain: Kimpo's 10 come off at once, leaving 8. The UN gets just 25 a turn until it has the field back.
  hints: ["Which airfield is worth more? Keep out of the Marines' zone on the way."]
  wrong:
    - play: [{do: move, units: [1/107], hexes: [0704, 0605]}]
      because: Suwon is nearer, but costs the UN only 5.
