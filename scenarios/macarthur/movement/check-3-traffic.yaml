format: 1
game: macarthur
title: Changing places
prompt: In one turn, the three Large units go from Rosales to Tarlac, and the three Small ones come the other way. Blue has points to spare. Is that allowed?
campaign: bataan
map:
  from: bataan
  towns: [Lingayen, Rosales, San Jose, Iba, Tarlac, Cabanatuan]
units:
  - {id: BL1, side: Blue, town: Rosales, size: large}
  - {id: BL2, side: Blue, town: Rosales, size: large}
  - {id: BL3, side: Blue, town: Rosales, size: large}
  - {id: BS1, side: Blue, town: Tarlac}
  - {id: BS2, side: Blue, town: Tarlac}
  - {id: BS3, side: Blue, town: Tarlac}
questions:
  - {ask: moves, moves: [{units: [BL1, BL2, BL3], path: [Tarlac]}, {units: [BS1, BS2, BS3], path: [Rosales]}], expect: {legal: false}}
exercise:
  key: legal
  rules: [movement]
  explain: Six units would use one road. The direction makes no difference.
  hints:
    - How many units use that road in all?
  wrong:
    - {answer: true, because: "The limit of five is for the road, whichever way the units go."}
