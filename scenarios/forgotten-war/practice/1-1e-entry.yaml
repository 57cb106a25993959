format: 1
game: forgotten-war
title: Out of the box
prompt: "The landing craft are in the Sea Box. May they come onto the map at the sea hex B04.03, just off the beach?"
like: forgotten-war/booklet/landings/ashore
questions:
  - {ask: put-to-sea, units: [LC], to: B04.03, expect: {legal: false}}
exercise:
  key: legal
  rules: [1.1e]
  hints:
    - Ships and planes share their doors onto the map.
  wrong:
    - {answer: true, because: "A ship leaves the Sea Box only at an Air Entry Point, here B02.03 (1.1e)."}
