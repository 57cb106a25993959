format: 1
game: inchon
title: Too late?
like: inchon/victory/check-2-points
prompt: Seoul falls on turn 15, when it is worth **<from turn-track=8>**. Apart from that, the UN holds only Kimpo Airfield. What is the result?
turn: 15
units:
  - {id: 1/5, side: UN, type: marine, hex: 0702, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0703, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, hex: 0802, cf: 7, pr: 5, ma: 10}
  - {id: 1/1, side: UN, type: marine, hex: 0803, cf: 7, pr: 5, ma: 10}
  - {id: 1/187, side: UN, type: airborne-infantry, formation: 187-airborne, hex: 0402, cf: 4, pr: 4, ma: 10}
  - {id: 1/70, side: NKPA, hex: 0706, cf: 5, pr: 3, ma: 8}
questions:
  - {ask: victory, expect: {level: NKPA Tactical}}
exercise:
  key: level
  rules: [15.1, 15.6]
  explain: <from turn-track=13> points. The UN cannot win without Seoul, but it can lose with it.
  hints: ["The levels change at 10, 20 and 30 points."]
  wrong:
    - {answer: UN Tactical, because: Taking Seoul ends the game. It still takes 20 points to win it (15.6A).}
    - {answer: NKPA Strategic, because: That needs 9 points or fewer. Kimpo is worth 5.}
