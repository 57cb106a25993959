format: 1
game: forgotten-war
title: In the Forgotten War
prompt: You are playing **The Forgotten War**. A strength of 10 attacks 4 in the open. What are the odds?
map:
  corners: [B02.01, B06.03]
units:
  - {id: Enemy, side: Communist, hex: B04.02, strength: 4, ar: 3, ma: 5, mobility: leg}
  - {id: Ours, side: UN, hex: B03.03, strength: 10, ar: 3, ma: 5, mobility: leg}
questions:
  - {ask: attack, attackers: [Ours], targets: [B04.02], expect: {odds: '3:1'}}
exercise:
  key: odds
  rules: [OCS 9.7]
  explain: In Inchon, Yalu and Korea '95 it would be 2:1.
  hints: ['Ten over four is two and a half. Which way do halves go here?']
  wrong:
    - {answer: '2:1', because: That is the rule in the other three hex games. Here 2½ rounds up (OCS 9.7).}
