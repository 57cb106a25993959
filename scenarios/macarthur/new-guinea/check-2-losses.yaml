format: 1
game: macarthur
title: Jungle losses
prompt: Three Large Blue units suffer **2 casualties**. How many are lost?
campaign: new-guinea
map:
  from: new-guinea
  towns: [Kokoda, Wairopi, Popondetta, Gona, Buna, Dobodura]
units:
  - {id: RS1, side: Red, town: Popondetta, attacking: Dobodura}
  - {id: RS2, side: Red, town: Popondetta, attacking: Dobodura}
  - {id: RS3, side: Red, town: Popondetta, attacking: Dobodura}
  - {id: RS4, side: Red, town: Popondetta, attacking: Dobodura}
  - {id: BL1, side: Blue, town: Dobodura, size: large}
  - {id: BL2, side: Blue, town: Dobodura, size: large}
  - {id: BL3, side: Blue, town: Dobodura, size: large}
questions:
  - {ask: losses, hex: Dobodura, casualties: 2, expect: {units: 2}}
exercise:
  key: units
  rules: [new-guinea.battles]
  explain: One unit for each casualty, whatever its size.
  hints:
    - Large means only airborne here.
  wrong:
    - {answer: 1, because: In New Guinea a Large unit pays for just one casualty.}
