format: 1
game: yalu-classic
title: Whose turn is it?
prompt: In the **Communist** player-turn, defensive fire drives the 115th back. Could it retreat through 0703 to 0602, and live?
like: yalu-classic/combat/retreats
side: Communist
phase: defensive-fire
show: [un-zones]
units:
  - {id: 115, side: Communist, nation: PVA, hex: 0704, cf: 5, army: 39}
  - {id: 116, side: Communist, nation: PVA, hex: 0703, cf: 5, army: 39}
  - {id: US2, side: UN, nation: US, hex: 0705, cf: 10}
  - {id: US3, side: UN, nation: US, hex: 0802, cf: 10}
questions:
  - {ask: retreat, unit: 115, path: [0703, 0602], expect: {open: false}}
exercise:
  key: open
  rules: [10]
  explain: The 116th does not open the hex either.
  hints:
    - The Communists' privilege holds for only half of the turn.
  wrong:
    - answer: true
      because: They pass through zones only in the UN player-turn.
