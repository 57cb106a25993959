format: 1
game: inchon
title: An anchorage
prompt: There is deep water in **0404**, close to the shore. Can the destroyer Gurke sail there?
map:
  corners: [0101, 0705]
  terrain:
    deep-sea: [0101, 0102, 0103, 0104, 0105, 0201, 0202, 0203, 0301, 0404]
    shallow-sea: [0204, 0205, 0302, 0303, 0304, 0305, 0401, 0402, 0403, 0405]
    hill: [0701, 0702]
  places: {shallow-coast: [0501, 0502, 0503, 0504, 0505]}
units:
  - {id: Gurke, side: UN, type: dd, hex: 0102, cf: 4, range: 9}
questions:
  - {ask: get-to, unit: Gurke, hex: 0404, expect: {legal: false}}
exercise:
  key: legal
  rules: [9.9]
  explain: Shallows lie all round it. Only an LSMR could get there.
  hints:
    - "Distance is no object, but every hex on the way must be deep."
  wrong:
    - {answer: true, because: "A ship still goes hex by hex, and a destroyer cannot enter shallow water (9.9B)."}
