format: 1
game: korea95
title: Commandos at Kimhae
prompt: North commandos hold Kimhae, the air base beside Pusan. May 1 MEB enter at Pusan, **1928**?
like: korea95/reinforcements/pusan
units:
  - {id: 1 Abn, side: North, type: airborne-commando, size: brigade, hex: 2028, cf: 3, ma: 6, origin: stand-in}
  - {id: 53R ROK, side: South, type: semi-motorized, hex: 1928, cf: 8, ma: 12, reserve: true, replacement-cf: 4, origin: front-printed}
questions:
  - {ask: entry, unit: 1 MEB, hex: 1928, expect: {legal: false}}
exercise:
  key: legal
  rules: [16.1]
  hints:
    - Pusan itself is friendly. What else does the rule ask?
  wrong:
    - answer: true
      because: The air base next to the port must be friendly too (16.1).
