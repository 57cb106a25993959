format: 1
game: yalu
title: Rally in the pocket?
prompt: It is the start of UN movement. May the US 9th be marked to regroup?
like: yalu/morale/isolated
phase: movement
questions:
  - {ask: regroup, unit: 9/2, expect: {legal: false}}
exercise:
  key: legal
  rules: [5.3.4]
  explain: It has no supply line. It may still move, and getting back into supply would spare it the isolation check.
  hints:
    - Trace its supply first.
  wrong:
    - answer: true
      because: An isolated unit may not try to regroup (5.3.4).
