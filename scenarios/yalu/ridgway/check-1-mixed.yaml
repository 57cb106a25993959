format: 1
game: yalu
title: One British brigade
prompt: Ridgway's second die was a 3. The Chinese fire on both units together, in rough ground (+<chart terrain rough assault=1>). What is the total modifier?
turn: 7
ridgway: inspiring
map:
  corners: [0101, 0605]
  terrain: {rough: [0303, 0403, 0201, 0304]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0302, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0303, cf: 4}
  - {id: 27BC, side: UN, nation: UK, size: brigade, hex: 0303, cf: 3}
questions:
  - {ask: attack, attackers: [112, 113, 114], targets: [0303], expect: {drm: 2}}
exercise:
  key: drm
  rules: [18.2]
  hints:
    - Is any target American or British?
  wrong:
    - answer: 1
      because: One US or UK unit among the targets brings the +1 for all of them.
