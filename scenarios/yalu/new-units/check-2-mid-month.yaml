format: 1
game: yalu
title: Mid-month
prompt: It is Jan III, and the Communists hold Pyongyang. How many **North Korean** divisions may they rebuild this turn?
turn: 8
control: {Communist: [0303]}
map:
  corners: [0101, 0604]
  terrain: {rough: [0501, 0601, 0602], sea: [0104, 0204]}
  places: {pyongyang: [0303]}
  labels: {0303: Pyongyang}
units:
  - {id: NK1, side: Communist, nation: NKPA, hex: 0403, cf: 2}
questions:
  - {ask: replacements, side: Communist, expect: {nkpa: 1}}
exercise:
  key: nkpa
  rules: [6.2.1.2]
  hints:
    - One comes in the first week of a month. What does the capital add?
  wrong:
    - {answer: 0, because: Pyongyang gives one in the third week of each month (6.2.1.2).}
    - {answer: 2, because: "The ordinary one belongs to the first week, and cannot be saved."}
