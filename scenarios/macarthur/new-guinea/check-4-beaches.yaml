format: 1
game: macarthur
title: Red's beaches
prompt: Pick every **landing area** that Red's reserve may try, storm or no storm.
side: Red
phase: movement
reserves: [{side: Red, small: 1}]
campaign: new-guinea
map: new-guinea
units:
  - {id: BS1, side: Blue, town: Uberi}
  - {id: BS2, side: Blue, town: Uberi}
  - {id: RS1, side: Red, town: Kokoda}
  - {id: RS2, side: Red, town: Kokoda}
questions:
  - {ask: beaches, side: Red, expect: {hexes: [Ambasi landing, Buna landing, Gona landing, Pongani landing, Wanigela landing]}}
exercise:
  key: hexes
  rules: [new-guinea.reserves]
  explain: Zone I is safe, Zone II is a gamble, and Port Moresby is forbidden.
  hints:
    - Only one of the six is closed to Red.
  wrong:
    - {answer: [Ambasi landing, Buna landing, Gona landing], because: "Zone II is open to both sides, at the risk of a storm."}
    - {answer: [Ambasi landing, Buna landing, Gona landing, Pongani landing, Port Moresby landing, Wanigela landing], because: "Red may never land at Port Moresby, even when it is empty."}
