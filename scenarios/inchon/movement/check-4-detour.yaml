format: 1
game: inchon
title: The best way there
like: inchon/movement/costs
prompt: What is the **least** that the tanks can pay to get from 0202 to **0802**?
units:
  - {id: A/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0202, cf: 3, pr: 5, ma: 12}
questions:
  - {ask: get-to, unit: A/1Tk, hex: 0802, expect: {cost: 7}}
exercise:
  key: cost
  rules: [9.4, 9.6]
  explain: <chart terrain rural mech=2> to reach the road in 0203, 3 to follow it to Sosa, and <chart terrain rural mech=2> to leave it. The straight line would cost <from terrain=20>.
  hints:
    - "For tanks, the shortest way is seldom the cheapest."
    - "Get onto the road at once, and stay on it as long as you can."
  wrong:
    - {answer: 20, because: "That is straight over the hills. Try the road."}
    - {answer: 11/2, because: "The step onto the road in 0203 does not follow it, so it costs the full <chart terrain rural mech=2>."}
