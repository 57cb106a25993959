format: 1
game: yalu
title: The count
prompt: The game is over, and every Communist unit is in supply. How many factors count toward victory?
like: yalu/victory/count
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0404, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0404, cf: 5, army: 38}
  - {id: 115, side: Communist, nation: PVA, hex: 0602, cf: 5, army: 39}
  - {id: 58, side: Communist, nation: PVA, hex: 0204, cf: 4, army: 20}
  - {id: NK5, side: Communist, nation: NKPA, hex: 0704, cf: 2}
  - {id: 59, side: Communist, nation: PVA, hex: 0503, cf: 4, army: 20, neutralized: true}
  - {id: 118, side: Communist, nation: PVA, hex: 0401, cf: 5, army: 40}
questions:
  - {ask: victory, expect: {points: 16}}
exercise:
  key: points
  rules: [20.1, 20.2]
  explain: <from cf=10> in Seoul, <from cf=4> for the 59th and <from cf=2> for the North Koreans.
  hints:
    - Leave out the line's own hexes and the red dots.
    - Nothing in the rule leaves out a neutralized unit.
  wrong:
    - answer: 21
      because: The 115th is on the Parallel, and not south of it.
    - answer: 20
      because: The 58th is on a red dot.
    - answer: 12
      because: A neutralized unit still counts.
