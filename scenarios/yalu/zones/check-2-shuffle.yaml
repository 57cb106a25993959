format: 1
game: yalu
title: Along the line
prompt: The 9th starts in a zone. May it move to 0403, and then on to 0404?
show: [communist-zones]
map:
  corners: [0101, 0705]
  terrain: {rough: [0401, 0501, 0402, 0301]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0402, cf: 5, army: 38}
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0303, cf: 3}
questions:
  - {ask: move, unit: 9/2, path: [0403, 0404], expect: {legal: false, cites: 8.3.1.3}}
exercise:
  key: legal
  rules: [8.3.1.3]
  explain: It could reach 0404 by stepping out to 0304 first.
  hints:
    - Is its first step into a zone hex?
  wrong:
    - {answer: true, because: "A step from zone to zone is allowed, but it ends the move (8.3.1.3)."}
