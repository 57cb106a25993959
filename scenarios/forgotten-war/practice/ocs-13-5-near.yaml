format: 1
game: forgotten-war
title: Close enough
prompt: "The dead 9th Regiment costs 2 Pax. Both stand one hex from an HQ in Combat Mode, with no enemy near. Can they rebuild it?"
like: forgotten-war/ocs-losses/rebuild
questions:
  - {ask: rebuild, name: 9/2, repls: [Pax A, Pax B], expect: {legal: true}}
exercise:
  key: legal
  rules: [OCS 13.5]
  hints:
    - They need not be stacked with the HQ.
  wrong:
    - {answer: false, because: Within two hexes of the HQ is near enough (OCS 13.5a).}
