format: 1
game: macarthur
title: Where the tanks start
prompt: Red is setting up in Korea, with **20 units** for the **five towns** next to the Pusan Perimeter. What may it choose?
like: macarthur/korea/opening
questions:
  - {ask: set-up, side: Red, expect: {legal: true}}
exercise:
  rules: [korea.setup]
  options:
    - {text: Only which of those towns get its two Large units, right: true}
    - text: "How many units go in each town, up to ten"
      because: That freedom is Blue's, inside the perimeter. Each Red town takes exactly four.
    - text: Whether to hold some back as reserves
      because: Red has no reserves in Korea.
  hints:
    - Twenty divides evenly by five.
