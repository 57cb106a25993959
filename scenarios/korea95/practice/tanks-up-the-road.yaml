format: 1
game: korea95
title: Up the mountain road
prompt: Mountains are closed to tanks. May 1 Tk drive from 4414 into the mountain at **4314**, along the road?
like: korea95/movement/check-3-pass
units:
  - {id: 1 Tk, side: North, type: armor, size: brigade, hex: 4414, cf: 2, ma: 16}
  - {id: 5 Bde, side: South, type: infantry, size: brigade, hex: 4114, cf: 4, ma: 6, origin: stand-in}
questions:
  - {ask: move, unit: 1 Tk, path: [4314], expect: {legal: true}}
exercise:
  rules: [4.4]
  key: legal
  explain: It pays the road's cost, and not the mountain's.
  hints:
    - What does a road do to prohibited terrain?
  wrong:
    - answer: false
      because: A road lets a unit into terrain that is otherwise closed to it (4.3).
