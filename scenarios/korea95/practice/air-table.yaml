format: 1
game: korea95
title: Reading the air table
prompt: It is turn 10 of scenario 2, and the South holds seven air bases. It rolls a **3**. The table's column for turn 1 gives <from air-points=5>, and its column for later turns gives 12. How many **air points**?
like: korea95/sequence/turn
turn: 10
scenario: 2
charts: {air-points: "roll,one-all,two-first,two-later,three-all,four-first,four-later,five-first,five-later\n1,12,8,18,8,12,16,14,22\n2,10,7,15,7,10,13,12,18\n3,8,5,12,5,8,10,10,15\n4,6,4,9,4,6,8,8,12\n5,4,3,6,3,4,5,5,8\n6,2,1,3,1,2,3,3,4"}
questions:
  - {ask: air-points, roll: 3, bases: 7, expect: {points: 12}}
exercise:
  rules: [8.12]
  key: points
  explain: The scenario and the turn pick the column, and the die picks the row.
  hints:
    - Which column is for this turn? Are seven bases enough?
  wrong:
    - answer: 5
      because: That column is only for turn 1.
    - answer: 3
      because: The die picks a row of the table. It is not itself the number of points.
