format: 1
game: yalu
title: Make it count
prompt: Your next roll will be a 6. Fire so that a ROK division is **eliminated**, and the other still holds the hex.
like: yalu/neutralization/finish
phases: 1
dice: [6]
exercise:
  goal:
    - {ask: unit, unit: ROK7, expect: {on-map: false}}
    - {ask: unit, unit: ROK8, expect: {hex: 0403}}
  solution: [{do: fire, units: [112, 113], hexes: [0403]}, {do: target, units: [ROK7]}, {roll: 6}]
  rules: [14.3, 10.1.3]
  explain: At <from cf=2:1> a 6 is an <result=NR>, and the 7th had no second life.
  hints:
    - A 6 does nothing at <from cf=1:1>, and is an <result=NR> at <from cf=2:1>.
    - Which division cannot survive an NR?
  wrong:
    - play: [{do: fire, units: [112, 113], hexes: [0403]}, {do: target, units: [ROK7, ROK8]}, {roll: 6}]
      because: Against both, <from cf=10> to <from cf=8> is only <from cf=1:1>.
