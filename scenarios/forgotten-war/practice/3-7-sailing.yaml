format: 1
game: forgotten-war
title: No ticket needed
prompt: "The Marines began the phase in the Sea Box. How many Shipping Points does it take to sail them out aboard the landing craft?"
like: forgotten-war/booklet/landings/ashore
questions:
  - {ask: put-to-sea, units: [5/1Mar], to: B02.03, expect: {legal: true}}
exercise:
  options:
    - {text: None, right: true}
    - {text: "1, for their 1 RE", because: That is the price of shipping them to a port. Craft carry them for nothing (3.7b).}
    - {text: "1 for the Marines, and 1 for the craft", because: "Ships leave the Sea Box freely, and so does their cargo (3.7a)."}
  rules: [3.7, 3.7a]
  hints:
    - The points were spent in getting them there.
