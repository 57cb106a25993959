format: 1
game: inchon
title: Boxed in
prompt: 3/1 is out of supply and shocked, which leaves it just **<from ma=2> movement points**. Each hex here costs <chart terrain rural non-mech=1>. Pick every hex it can reach.
map:
  corners: [0101, 0705]
  terrain: {urban: [0503]}
units:
  - {id: 3/1, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10, oos: 1, shocked: true}
  - {id: 1/70, side: NKPA, hex: 0302, cf: 4, pr: 3, ma: 8}
  - {id: 2/70, side: NKPA, hex: 0404, cf: 4, pr: 3, ma: 8}
  - {id: 3/70, side: NKPA, hex: 0602, cf: 4, pr: 3, ma: 8}
questions:
  - {ask: reach, unit: 3/1, expect: {hexes: [0502, 0503, 0504, 0603, 0604]}}
exercise:
  key: hexes
  rules: [5.2, 5.3]
  explain: The town is the only way out. From there, a second step may enter a zone again.
  hints:
    - It starts in a zone, so its first step must be to a hex that no zone covers.
    - The town in 0503 is free of zones. Where can one more step lead?
  wrong:
    - {answer: [], because: "No zone reaches into the town next door, so there is a way out (5.2B)."}
    - {answer: [0503, 0604], because: "Once it has stepped out, a unit may enter a zone again, and stop there."}
