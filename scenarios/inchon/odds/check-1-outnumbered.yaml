format: 1
game: inchon
title: Outnumbered
prompt: 1/5, with CF <from cf=7>, attacks three battalions of CF <from cf=5> each in open country. Which column does it use?
map:
  corners: [0101, 0805]
  terrain: {hill: [0101, 0201, 0805]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 1/70, side: NKPA, hex: 0503, cf: 5, pr: 3, ma: 8}
  - {id: 2/70, side: NKPA, hex: 0503, cf: 5, pr: 3, ma: 8}
  - {id: 3/70, side: NKPA, hex: 0503, cf: 5, pr: 3, ma: 8}
questions:
  - {ask: attack, attackers: [1/5], targets: [0503], expect: {column: "1:3"}}
exercise:
  key: column
  rules: [10.4, 10.5]
  explain: <from cf=7> against <from cf=14> would be <from cf=1:2>. One factor more tips it to <from cf=1:3>.
  hints: [The whole stack defends. Add it up., "<from cf=15> is a little more than twice <from cf=7>. Which side gets the benefit?"]
  wrong:
    - {answer: "1:2", because: "That rounds in the attacker's favour. Any remainder goes to the defender (10.5C)."}
    - {answer: "2:1", because: "The attacker's number comes first, and here it is the smaller."}
