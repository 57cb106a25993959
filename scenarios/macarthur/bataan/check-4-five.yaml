format: 1
game: macarthur
title: Under a friendly sky
prompt: Red holds all three airfields, and attacks Aparri with five Large units. How many dice does it throw?
campaign: bataan
map:
  towns: {Laoag: [0, 0], Aparri: [1.2, 0], Tuguegarao: [1.2, 1], Vigan: [0, 1], Naga: [2.6, 0.3], Legaspi: [3.2, 1.1]}
  routes: {solid: [[Laoag, Vigan], [Aparri, Tuguegarao], [Naga, Legaspi]], dotted: [[Laoag, Aparri]]}
  places: {airfield: [Laoag, Tuguegarao, Naga]}
  captions: {The north: [0.6, 1.55], The far south-east: [2.9, 1.65]}
units:
  - {id: RS1, side: Red, town: Laoag}
  - {id: RS2, side: Red, town: Tuguegarao}
  - {id: RS3, side: Red, town: Naga}
  - {id: RL1, side: Red, town: Laoag, size: large, attacking: Aparri}
  - {id: RL2, side: Red, town: Laoag, size: large, attacking: Aparri}
  - {id: RL3, side: Red, town: Laoag, size: large, attacking: Aparri}
  - {id: RL4, side: Red, town: Tuguegarao, size: large, attacking: Aparri}
  - {id: RL5, side: Red, town: Tuguegarao, size: large, attacking: Aparri}
  - {id: BL1, side: Blue, town: Aparri, size: large}
  - {id: BS1, side: Blue, town: Aparri}
  - {id: BS2, side: Blue, town: Aparri}
questions:
  - {ask: attack, attackers: [RL1, RL2, RL3, RL4, RL5], targets: [Aparri], expect: {attack: 5}}
exercise:
  key: attack
  rules: [bataan.air-control]
  explain: Four Large units would have done as well.
  hints:
    - Does air control lift the limit?
  wrong:
    - {answer: 6, because: "Even with air control, five is the most."}
