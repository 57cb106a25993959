format: 1
game: korea95
title: A door for the Marines
prompt: 9 MEB is due, and will not make a landing. The North stands in 0303 and owns 0703. Pick every hex where it may **come on**.
like: korea95/practice/only-marines
turn: 4
arrived: [9-meb]
waiting: [{by: marines, turn: 4, unit: {id: 9 MEB, side: South, type: marine, size: brigade, hex: 0103, cf: 8, ma: 6, service: us-marines, formation: 9-meb, airmobile: true, origin: stand-in}}]
units:
  - {id: Navy, side: South, type: naval, hex: 0201, cf: 8, ma: 0, range: 2, far-cf: 4, far-range: 5, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0303, cf: 5, ma: 6}
questions:
  - {ask: entry, unit: 9 MEB, expect: {hexes: [0103]}}
exercise:
  rules: [16.2]
  key: hexes
  explain: The variable reinforcements come by sea, to any friendly port.
  hints:
    - They come with their ships.
  wrong:
    - answer: [0103, 0303]
      because: The enemy holds that port (11.1).
    - answer: [0103, 0603]
      because: A landing area needs an amphibious landing (11.3).
