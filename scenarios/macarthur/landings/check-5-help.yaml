format: 1
game: macarthur
title: Help from the land
prompt: Three Blue units are landing at Inchon. May the two in Suwon, which came ashore **last** turn, march up and join that battle?
like: macarthur/landings/check-4-beaten
units:
  - {id: BS1, side: Blue, town: Inchon landing, attacking: Inchon}
  - {id: BS2, side: Blue, town: Inchon landing, attacking: Inchon}
  - {id: BS3, side: Blue, town: Inchon landing, attacking: Inchon}
  - {id: BL1, side: Blue, town: Suwon, size: large}
  - {id: BS4, side: Blue, town: Suwon}
  - {id: RL1, side: Red, town: Inchon, size: large}
  - {id: RL2, side: Red, town: Inchon, size: large}
questions:
  - {ask: move, unit: BL1, with: [BS4], path: [Inchon], expect: {legal: true}}
exercise:
  rules: [battles]
  key: legal
  explain: They pay for the road, and all five throw as one force.
  hints:
    - Only units that land in this turn are kept off the roads.
  wrong:
    - answer: false
      because: Units that are already ashore may help a landing (§landings).
