format: 1
game: inchon
title: Where a zone cannot reach
free: true
map:
  corners: [0101, 0805]
  terrain: {urban: [0404, 0304], hill: [0302, 0201, 0202], shallow-sea: [0104, 0105, 0205]}
  hexsides:
    han: [0501/0601, 0501/0602, 0502/0602, 0502/0603, 0503/0603, 0503/0604, 0504/0604, 0504/0605, 0505/0605]
    minor-river: [0401/0501, 0402/0501, 0402/0502, 0403/0502, 0502/0503]
  places: {shallow-coast: [0103, 0204, 0304, 0305]}
  labels: {0304: Town}
units:
  - {id: 2/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
  - {id: LSMR 401, side: UN, type: lsmr, hex: 0105, cf: 6, range: 3}
script:
  - predict: Around 2/22 lie the wide Han to the east, a stream to the north and a town in 0404. How many hexes does its zone cover?
    units: [2/22]
    options:
      - {text: All six, because: Two kinds of terrain do stop a zone.}
      - {text: Three, right: true}
      - {text: Two, because: A minor river is no barrier to a zone.}
    say: The Han and the town leave gaps. The stream does not.
    question: {ask: zoc, side: NKPA, expect: {hexes: [0403, 0502, 0504]}}
  - predict: Suppose 2/22 stands in the town itself. Does it have a zone at all?
    hexes: [0404]
    options:
      - {text: "No, towns have no zones", because: The rule only keeps zones from reaching in.}
      - {text: "Yes, over the open country around it", right: true}
    say: A zone reaches **out** of a town as usual, but not into the next town hex (5.2B).
    play: [{do: put, units: [2/22], hexes: [0404]}]
    question: {ask: zoc, side: NKPA, expect: {hexes: [0303, 0403, 0405, 0503, 0504]}}
  - say: Ships have no zone, and no zone ever stops them (5.1D).
    units: [LSMR 401]
    question: {ask: zoc, side: UN, expect: {hexes: []}}
