format: 1
game: inchon
title: Relieved
prompt: 1/5 was marked **OOS 2** this morning. Since then the UN has cleared its way to Inchon. Now, in the same turn, red attacks. What does 1/5 defend with?
side: NKPA
phase: combat
map:
  corners: [0101, 0705]
  terrain: {urban: [0103], hill: [0601, 0701, 0305]}
  routes:
    road:
      - [0103, 0203, 0303, 0403, 0503, 0603, 0703]
  places: {inchon: [0103]}
  labels: {0103: Inchon}
control: {UN: [0103]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10, oos: 2}
  - {id: 2/5, side: UN, type: marine, hex: 0203, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0503, cf: 5, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [1/22], targets: [0403], expect: {defence: 3}}
exercise:
  key: defence
  rules: [10.20, 6.7]
  explain: The marker rules until the next UN Supply Phase. Half of <from cf=7> is <from cf=3>.
  hints:
    - "When can a marker change?"
  wrong:
    - {answer: 7, because: "The open line counts for nothing until the next UN Supply Phase (6.1B), and OOS 2 halves the defence."}
    - {answer: 4, because: "Drop the fraction (6.8A)."}
