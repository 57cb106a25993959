format: 1
game: macarthur
title: Jungle dice
prompt: One Large unit and three Small attack Buna. How many dice does Blue throw?
campaign: new-guinea
map:
  from: new-guinea
  towns: [Kokoda, Wairopi, Popondetta, Gona, Buna, Dobodura]
units:
  - {id: BL1, side: Blue, town: Dobodura, size: large, attacking: Buna}
  - {id: BS1, side: Blue, town: Dobodura, attacking: Buna}
  - {id: BS2, side: Blue, town: Dobodura, attacking: Buna}
  - {id: BS3, side: Blue, town: Dobodura, attacking: Buna}
  - {id: RS1, side: Red, town: Buna}
  - {id: RS2, side: Red, town: Buna}
  - {id: RS3, side: Red, town: Buna}
questions:
  - {ask: attack, attackers: [BL1, BS1, BS2, BS3], targets: [Buna], expect: {attack: 4}}
exercise:
  key: attack
  rules: [new-guinea.battles]
  explain: Four units, four dice.
  hints:
    - This is New Guinea.
  wrong:
    - {answer: 2, because: "Small units do not pair up here: each throws a die."}
    - {answer: 5, because: "A Large unit throws one die, like any other."}
