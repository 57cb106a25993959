format: 1
game: korea95
title: Ashore by night
prompt: 239 Mar has come ashore by **seaborne infiltration**, and passed its roll. How many **MP** may it spend in the Movement Phase?
like: korea95/infiltration/sea
phase: movement
units:
  - {id: 239 Mar, side: North, type: marine-commando, size: brigade, hex: 0203, cf: 3, ma: 6, origin: stand-in, limit: 2, journey: seaborne}
  - {id: 2 ROK, side: South, type: semi-motorized, hex: 0405, cf: 11, ma: 12}
questions:
  - {ask: allowance, unit: 239 Mar, expect: {mp: 2}}
exercise:
  rules: [12.31]
  key: mp
  explain: It may also attack, at full strength.
  hints:
    - It is the same as for the South's raids.
  wrong:
    - answer: 6
      because: A unit that has come by sea has only a little movement left.
    - answer: 0
      because: It is paratroops who cannot move (10.21).
