format: 1
game: korea95
title: A beach of their choice
prompt: 239 Mar, a marine commando brigade, is in a port. May it try the empty coast at **0203**, which is neither a port nor a landing area?
like: korea95/infiltration/sea
questions:
  - {ask: may, do: seaborne, unit: 239 Mar, hex: 0203, expect: {legal: true}}
exercise:
  rules: [12.3]
  key: legal
  explain: Like the South's raiders, it may pick any free coastal hex.
  hints:
    - Is this more like a raid, or a landing?
  wrong:
    - answer: false
      because: Only a follow-up needs a port or a landing area (12.32).
