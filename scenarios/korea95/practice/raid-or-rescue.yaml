format: 1
game: korea95
title: A raid or a rescue
prompt: The South has just **evacuated** 5 SF from the enemy's coast. May 7 SF, in port, make a **raid** on 0503 in the same turn?
like: korea95/practice/marines-put-to-sea
used: [uw-evacuation]
units:
  - {id: 5 SF, side: South, type: airborne-commando, size: brigade, hex: 0103, cf: 2, ma: 6, origin: stand-in, moved: true, limit: 0, journey: evacuation}
  - {id: 7 SF, side: South, type: airborne-commando, size: brigade, hex: 0303, cf: 2, ma: 6, origin: stand-in}
  - {id: 1 Inf, side: North, type: infantry, hex: 0505, cf: 5, ma: 6}
questions:
  - {ask: may, do: raid, unit: 7 SF, hex: 0503, expect: {legal: false}}
exercise:
  rules: [11.42]
  key: legal
  explain: Each turn has one raid or one evacuation of a UW unit.
  hints:
    - The same boats do both jobs.
  wrong:
    - answer: true
      because: An evacuation takes the place of that turn's raid.
