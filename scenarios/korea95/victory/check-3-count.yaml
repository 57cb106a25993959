format: 1
game: korea95
title: The final count
prompt: Turn 15 is over. Ports are at Inchon, Pusan and Wonsan. How many urban hexes count for the South?
like: korea95/victory/count
show: []
markers: {}
units:
  - {id: 1 Inf, side: North, type: infantry, hex: 0704, cf: 5, ma: 6}
  - {id: 1 Cdo, side: North, type: commando, size: brigade, hex: 0207, cf: 3, ma: 6, origin: stand-in}
  - {id: 9 MEB, side: South, type: marine, size: brigade, hex: 0902, cf: 8, ma: 6, service: us-marines, formation: 9-meb, airmobile: true, origin: stand-in}
  - {id: 2 Inf, side: North, type: infantry, hex: 0804, cf: 5, ma: 6}
questions:
  - {ask: victory, expect: {points: 6}}
exercise:
  key: points
  rules: [17.3]
  hints:
    - Any friendly port will do, not only the nearest.
    - Can Pyongyang reach a port that the South holds?
  wrong:
    - answer: 7
      because: The Marines hold Pyongyang, but it has no line to a friendly port (17.3).
    - answer: 5
      because: Taegu is still linked to a port. It can trace north to Inchon (17.3).
