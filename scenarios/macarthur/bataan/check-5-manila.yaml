format: 1
game: macarthur
title: Back into Manila?
prompt: One Small Red unit holds Manila. May Blue's four Large units attack it?
campaign: bataan
map:
  from: bataan
  towns: [San Fernando, Cabanatuan, Manila, Calamba, Mauban, Lucena]
units:
  - {id: BL1, side: Blue, town: San Fernando, size: large}
  - {id: BL2, side: Blue, town: San Fernando, size: large}
  - {id: BL3, side: Blue, town: San Fernando, size: large}
  - {id: BL4, side: Blue, town: San Fernando, size: large}
  - {id: BS1, side: Blue, town: San Fernando}
  - {id: BS2, side: Blue, town: San Fernando}
  - {id: RS1, side: Red, town: Manila}
questions:
  - {ask: attack, attackers: [BL1, BL2, BL3, BL4], targets: [Manila], expect: {legal: false}}
exercise:
  key: legal
  rules: [bataan.manila]
  explain: Blue's hopes now rest on Mariveles.
  hints:
    - Manila is an open city.
  wrong:
    - {answer: true, because: "The Allies may never attack Manila, however weakly it is held."}
