format: 1
game: inchon
title: On to Sosa
like: inchon/movement/costs
prompt: What do the tanks pay for this move? The terrain chart is under the map.
units:
  - {id: A/1Tk, side: UN, type: armor, size: company, formation: 1-marine, hex: 0403, cf: 3, pr: 5, ma: 12}
questions:
  - {ask: move, unit: A/1Tk, path: [0404, 0504, 0604, 0703, 0803], expect: {cost: 6}}
exercise:
  key: cost
  rules: [9.4, 9.6]
  explain: <chart terrain hill mech=4> to climb the hill from the side, then four road hexes at <chart terrain road mech=½>.
  hints:
    - "Does the first step follow the road?"
  wrong:
    - {answer: 5/2, because: "The first step joins the road from the side, so it pays for the hill (9.6A)."}
    - {answer: 8, because: "Use the mechanized costs, and pay nothing for the stream where the road bridges it."}
