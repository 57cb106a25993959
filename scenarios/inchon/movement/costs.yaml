format: 1
game: inchon
title: What a march costs
map:
  corners: [0101, 0805]
  terrain: {hill: [0302, 0305, 0401, 0402, 0404, 0502], urban: [0803]}
  hexsides:
    minor-river: [0601/0701, 0602/0701, 0602/0702, 0603/0702, 0603/0703, 0604/0703, 0604/0704, 0605/0704, 0605/0705]
  routes:
    road: [[0103, 0203, 0303, 0404, 0504, 0604, 0703, 0803]]
    rail:
      - [0105, 0205, 0305, 0405, 0505, 0605, 0705, 0805]
  labels: {0803: Sosa}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0202, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0205, cf: 7, pr: 5, ma: 10}
  - {id: A/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0203, cf: 3, pr: 5, ma: 12}
  - {id: B/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0301, cf: 3, pr: 5, ma: 12, oos: 1, shocked: true}
script:
  - say: "A counter's last number is its **movement allowance**, in points. It pays for each hex entered: here three hills at <chart terrain hill non-mech=2>, open ground at <chart terrain rural non-mech=1>, then <chart terrain rural non-mech=1> + <chart terrain minor-river non-mech=1> over the stream. That is <from terrain=9> of its <counter 1/5 ma=10>."
    question: {ask: move, unit: 1/5, path: [0302, 0402, 0502, 0602, 0702], expect: {legal: true, cost: 9}}
  - say: Tanks have more points, but hate rough ground. At <chart terrain hill mech=4> each, the same three hills take all <from terrain=12> (9.4C).
    question: {ask: move, unit: A/1Tk, path: [0302, 0402, 0502], expect: {legal: true, cost: 12}}
  - predict: Along a road, tanks pay <chart terrain road mech=½> a hex. This one runs six hexes to Sosa, over a hill and a stream. What does it cost them?
    options:
      - {text: "<from terrain=3>", right: true}
      - {text: "<from terrain=6½>", because: "On the road, the hill is not charged."}
      - {text: "<from terrain=8½>", because: "The road's cost replaces both the hill and the stream."}
    say: Six halves. While you follow a road, the ground under it does not matter (9.6A).
    question: {ask: move, unit: A/1Tk, path: [0303, 0404, 0504, 0604, 0703, 0803], expect: {cost: 3}}
  - predict: 1/5 enters the hill in 0404 from the north, not along the road. What does that **last step** cost?
    options:
      - {text: "<from terrain=1>, for the road", because: "The road does not cross the hexside that it came in by."}
      - {text: "<from terrain=2>, for the hill", right: true}
    say: The road's rate applies only from one road hex to the next, along the road itself.
    question: {ask: move, unit: 1/5, path: [0302, 0403, 0404], expect: {cost: 5}}
  - say: A **railroad** is no road. 2/5 follows the track and pays the full <chart terrain hill non-mech=2> for the hill (9.6B).
    question: {ask: move, unit: 2/5, path: [0305], expect: {cost: 2}}
  - predict: B/1Tk is out of supply and shocked, which leaves it <from ma=3> points. The hill costs <chart terrain hill mech=4>. May it go just that one hex?
    options:
      - {text: "Yes, a unit can always move one hex", because: "Many games say so, but not this one."}
      - {text: "No", right: true}
    say: There is **no free first hex**. What you cannot pay for, you cannot enter (9.1C).
    question: {ask: move, unit: B/1Tk, path: [0302], expect: {legal: false, cites: 9.1C}}
