format: 1
game: yalu-classic
title: Back to the colours
prompt: It is January I, and the Communists rebuild the dead 112th Division, of the 38th Army. Where may it appear?
like: yalu-classic/new-units/communist
turn: 7
units:
  - {id: 113, side: Communist, nation: PVA, hex: 0502, cf: 5, army: 38}
  - {id: 115, side: Communist, nation: PVA, hex: 0505, cf: 5, army: 39}
dead:
  - {id: 112, side: Communist, nation: PVA, hex: 0502, cf: 5, army: 38}
exercise:
  options:
    - {text: In Pyongyang or Wonsan, because: Cities are for rebuilt North Korean divisions (§22D).}
    - {text: With the 115th in 0505, because: The 115th belongs to the 39th Army.}
    - {text: With the 113th in 0502, right: true}
    - {text: On the north or west edge, because: That is for new divisions (§22A).}
  solution: [rebuild-112, {do: place, hexes: [0502]}]
  rules: [22]
  explain: A Chinese division rejoins its own army, and stays dead if none of that army is left (§22C).
  hints:
    - Look at the army numbers on the counters.
