format: 1
game: yalu
title: Whose wave?
prompt: Which of these two could make a human wave attack on the other, in its own Combat Phase?
turn: 7
side: UN
phase: designation
map:
  corners: [0101, 0705]
  terrain: {mountain: [0101], rough: [0201, 0601, 0701]}
units:
  - {id: NK5, side: Communist, nation: NKPA, hex: 0402, cf: 2}
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4}
questions:
  - {ask: attack, attackers: [ROK7], targets: [0402], kind: human-wave, expect: {legal: false}}
exercise:
  options:
    - {text: "Neither, as waves are for the Chinese", because: "The choice is the Communist player's, for either of that side's armies (10.4.2)."}
    - {text: Only the North Korean division, right: true}
    - {text: Either of them, because: The UN has no such attack (10.4.2).}
  rules: [10.4.2]
  hints:
    - It is a choice given to one player.
