format: 1
game: macarthur
title: Written in advance
prompt: All of Red's units still at sea were allocated to **Zone II**. Pick every landing area that they may use.
side: Red
phase: movement
reserves: [{side: Red, large: 4, small: 6, zone: 2}]
campaign: bataan
map:
  from: bataan
  towns: [Vigan, Candon, Bontoc, Vigan landing, Candon landing, Bauang, Bauang landing]
units:
  - {id: BL1, side: Blue, town: Vigan, size: large}
  - {id: BL2, side: Blue, town: Vigan, size: large}
  - {id: BS1, side: Blue, town: Vigan}
  - {id: BS2, side: Blue, town: Vigan}
  - {id: BS3, side: Blue, town: Vigan}
  - {id: BL3, side: Blue, town: Candon, size: large}
  - {id: BS4, side: Blue, town: Candon}
  - {id: BS5, side: Blue, town: Candon}
  - {id: BS6, side: Blue, town: Candon}
questions:
  - {ask: beaches, side: Red, expect: {hexes: [Candon landing, Vigan landing]}}
exercise:
  key: hexes
  rules: [bataan.setup, landings]
  explain: They may choose within their own zone, but cannot leave it.
  hints:
    - Each landing area bears its zone's numeral.
  wrong:
    - {answer: [Bauang landing, Candon landing, Vigan landing], because: Bauang is in Zone IV.}
    - {answer: [Bauang landing], because: "Bauang is undefended, but it is in the wrong zone."}
