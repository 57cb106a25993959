format: 1
game: yalu-classic
title: February I in Seoul
like: yalu-classic/new-units/un-deluxe
turn: 11
phases: 2
script:
  - predict: It is the first week of February. What may the ROK rebuild?
    options:
      - {text: A whole division, right: true}
      - {text: Two regiments, because: That is the Deluxe rule.}
    say: One **division**, in Seoul, in each month's first week from January. From March there is another in the third week (§27B).
    question: {ask: replacements, side: UN, expect: {rok: 1}}
  - predict: And how many US Army battalions?
    options:
      - {text: 1, right: true}
      - {text: 2, because: That is the Deluxe rule.}
    say: One a turn, in Seoul or a port. The rate rises to two only in March (§27C).
    question: {ask: replacements, side: UN, expect: {us: 1}}
  - predict: Does the UN roll for General Ridgway?
    options:
      - {text: "Yes", because: That is the Deluxe rule.}
      - {text: "No", right: true}
    say: Classic has no Ridgway. Bug-outs stay open to the end, and nothing is added to Communist rolls.
    question: {ask: bug-out, unit: US2, expect: {legal: true}}
