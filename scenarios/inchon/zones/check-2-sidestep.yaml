format: 1
game: inchon
title: One step sideways
prompt: 1/5 has not moved yet. May it step straight to 0402, where its friend 2/5 is standing?
show: [nkpa-zones]
map:
  corners: [0101, 0705]
  terrain: {hill: [0601, 0701, 0702]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0302, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0402, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0403, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: move, unit: 1/5, path: [0402], expect: {legal: false, cites: 5.3B}}
exercise:
  key: legal
  rules: [5.3, 5.4]
  explain: It could still get there the long way, out to 0301 and back in.
  hints: [Is the hex it leaves in a zone? Is the hex it enters?]
  wrong:
    - {answer: true, because: "Both hexes are in the zone, and a friend cancels it only for supply and retreat (5.4B)."}
