format: 1
game: macarthur
title: Down the trail
prompt: Red sets up New Guinea with **3** units in Ioribawa, **2** in Kokoda and **1** in Buna. Is that legal?
campaign: new-guinea
map: new-guinea
units:
  - {id: RS1, side: Red, town: Ioribawa}
  - {id: RS2, side: Red, town: Ioribawa}
  - {id: RS3, side: Red, town: Ioribawa}
  - {id: RS4, side: Red, town: Kokoda}
  - {id: RS5, side: Red, town: Kokoda}
  - {id: RS6, side: Red, town: Buna}
questions:
  - {ask: set-up, side: Red, expect: {legal: true}}
exercise:
  rules: [new-guinea.setup]
  key: legal
  explain: It is the only legal set-up. Red begins with its weight far forward, and its base almost bare.
  hints:
    - The campaign opens with the Japanese already over the mountains.
  wrong:
    - answer: false
      because: Those are exactly the campaign's starting forces.
