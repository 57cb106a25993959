format: 1
game: korea95
title: Striking from the air alone
prompt: Give some of the ten points to interdiction, press **Allocate**, and strike. Try a fourth point on one hex, and a unit inside the corps.
turn: 3
side: North
phase: air-allocation
phases: 1
air-points: 10
map:
  corners: [0101, 0608]
  terrain: {broken: [0301, 0302, 0307, 0401, 0408, 0502, 0507], rugged: [0501, 0508]}
  hexsides:
    mdl: [0501/0401, 0501/0402, 0502/0402, 0502/0403, 0503/0403, 0503/0404, 0504/0404, 0504/0405, 0505/0405,
      0505/0406, 0506/0406, 0506/0407, 0507/0407, 0507/0408, 0508/0408]
  routes:
    road: [[0604, 0504, 0404, 0304, 0204, 0104], [0202, 0203, 0204, 0205, 0206, 0207], [0602, 0603, 0604, 0605, 0606, 0607]]
  places: {north-korea: [0501-0608], north-entry: [0602, 0604, 0607], south-urban: [0104]}
units:
  - {id: 1 ROK, side: South, type: semi-motorized, hex: 0204, cf: 11, ma: 12, replacement-cf: 6, origin: front-printed}
  - {id: 6 Tk, side: North, type: armor, size: brigade, hex: 0303, cf: 2, ma: 16}
  - {id: 5 Inf, side: North, type: infantry, hex: 0505, cf: 5, ma: 6}
  - {id: 820 Corps, side: North, type: armored-corps, hex: 0406, cf: 8, ma: 16, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0406, cf: 5, ma: 6, corps: 820 Corps}
  - {id: 2 Inf, side: North, type: infantry, hex: 0406, cf: 5, ma: 6, corps: 820 Corps}
  - {id: 7 Tk, side: North, type: armor, size: brigade, hex: 0406, cf: 2, ma: 16, corps: 820 Corps}
script:
  - say: >-
      The North has moved, and has yet to attack. The South now splits its ten points: nine for **interdiction**, which
      needs no ground troops (8.24), and one for close support.
    play: [{do: allocate, number: 9}]
  - say: >-
      A strike picks one counter, and eliminates it on a die **no higher than the points sent**. Three points go for 6
      Tk, and the die shows 3. The unit's strength plays no part. The limit of three points holds for each hex struck
      (8.21).
    play: [{do: interdict, units: [6 Tk], number: 3}, {roll: 3}]
  - predict: Three points go for 5 Inf, north of the demarcation line (MDL). The die shows 3 again. Is it eliminated?
    options:
      - text: "Yes"
        because: North of the MDL, 1 is added to the die.
      - {text: "No", right: true}
    say: "**Add 1** to the die north of the MDL, or in an urban hex. A 4 misses, and a miss does nothing at all."
    play: [{do: interdict, units: [5 Inf], number: 3}, {roll: 3}]
  - say: >-
      A corps is a target too, and so is any one unit in its box. This corps dies. Its three units survive it,
      overstacked, and have until the end of the next North Movement Phase to spread out.
    play: [{do: interdict, units: [820 Corps], number: 3}, {roll: 2}]
