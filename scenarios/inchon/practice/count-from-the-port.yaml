format: 1
game: inchon
title: Counting from the port
prompt: Inchon fell on **turn 2**, and nothing has been delayed. The 7th Marines are marked **+6**. On which turn do they land?
like: inchon/practice/missouri
inchon-taken: 2
schedule: [{name: The 7th Marines, by: inchon, after: 6, units: [{id: 1/7, side: UN, type: marine, formation: 1-marine, hex: 0302, cf: 7, pr: 5, ma: 10}]}]
questions:
  - {ask: arrival, unit: 1/7, expect: {turn: 8}}
exercise:
  rules: [7.10.2, 7.10]
  key: turn
  explain: Every day lost on the beach puts the whole queue back by a day.
  hints:
    - The figure counts turns after the capture.
  wrong:
    - answer: 6
      because: "+6 is a wait, and not a turn of the game."
    - answer: 7
      because: That would be so had Inchon fallen on turn 1.
