format: 1
game: korea95
title: Whose boats?
prompt: 1 Cdo, an ordinary commando brigade, is in a port. May it try **seaborne infiltration** of the empty coast at 0203?
like: korea95/infiltration/sea
questions:
  - {ask: may, do: seaborne, unit: 1 Cdo, hex: 0203, expect: {legal: false}}
exercise:
  rules: [12.3]
  key: legal
  explain: It could only follow up, to a port or landing area that marine commandos hold.
  hints:
    - Each method belongs to particular units.
  wrong:
    - answer: true
      because: Only the three marine commando brigades pick their own beach.
