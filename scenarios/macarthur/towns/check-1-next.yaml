format: 1
game: macarthur
title: Next door
prompt: Click every town that is **one road** away from Tarlac, then check your answer.
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Tarlac, size: large}
  - {id: BS1, side: Blue, town: Tarlac}
  - {id: RS1, side: Red, town: San Jose}
  - {id: RS2, side: Red, town: San Jose}
questions:
  - {ask: town, hex: Tarlac, expect: {neighbours: [Cabanatuan, Iba, Rosales]}}
exercise:
  key: neighbours
  rules: [positioning]
  explain: Two towns are adjacent when one road joins them, whatever kind it is.
  hints:
    - Follow each line out of Tarlac as far as the first circle.
  wrong:
    - {answer: [Rosales], because: Dashed and dotted lines are roads too. They only cost more.}
    - {answer: [Cabanatuan, Iba, Rosales, San Jose], because: "San Jose looks close, but no road runs straight to it."}
