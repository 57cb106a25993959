format: 1
game: forgotten-war
title: Still in Japan
prompt: "The 9th Regiment is in Japan, and the landing craft are in the Sea Box. May they load it, and put to sea now?"
like: forgotten-war/booklet/landings/ashore
questions:
  - {ask: put-to-sea, units: [9/2], to: B02.03, expect: {legal: false}}
exercise:
  key: legal
  rules: [3.8a]
  hints:
    - "Where do craft load?"
  wrong:
    - {answer: true, because: "Craft load only in the Sea Box, and only what began the phase there (3.8a)."}
