format: 1
game: inchon
title: Two points left
like: inchon/movement/costs
prompt: 2/5 is out of supply and shocked, and has just **<from ma=2> movement points**. Pick every hex that it can reach.
units:
  - {id: 2/5, side: UN, type: marine, hex: 0601, cf: 7, pr: 5, ma: 10, oos: 1, shocked: true}
questions:
  - {ask: reach, unit: 2/5, expect: {hexes: [0501, 0602, 0603, 0701]}}
exercise:
  key: hexes
  rules: [9.1]
  explain: A hill or a stream takes both points, so neither can come after another step.
  hints:
    - "It can afford two open hexes, or one open hex over the stream."
    - "Check your list: is any hill next to 0601 itself?"
  wrong:
    - {answer: [0501, 0502, 0602, 0603, 0701], because: "The hill in 0502 is two steps away, and would cost <chart terrain rural non-mech=1> + <chart terrain hill non-mech=2>."}
    - {answer: [0501, 0602, 0603, 0701, 0702], because: "0702 is two steps away and over the stream, which makes <from terrain=3>."}
    - {answer: [0501, 0602, 0603], because: "It can just afford 0701, at <chart terrain rural non-mech=1> for the hex and <chart terrain minor-river non-mech=1> for the stream."}
