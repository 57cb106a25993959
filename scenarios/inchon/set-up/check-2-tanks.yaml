format: 1
game: inchon
title: Close enough?
prompt: Red wants the tanks of the 42nd Mechanized on the hill in **1912**. May they start there?
turn: 1
phase: nkpa-set-up
map: {from: inchon, corners: [1508, 2213]}
units:
  - {id: 1/42, side: NKPA, type: armor, size: company, hex: 2108, cf: 2, pr: 3, ma: 12, steps: 1, area: inland}
  - {id: 1/226, side: NKPA, type: marine, hex: 1610, cf: 2, back-cf: 4, pr: 2, ma: 8, reduced: true, area: inchon}
questions:
  - {ask: set-up, unit: 1/42, hex: 1912, expect: {legal: true}}
  - {ask: set-up, unit: 1/42, hex: 1911, expect: {legal: false}}
exercise:
  key: legal
  rules: [3.2]
  explain: 1710, 1811, 1911 and 1912 make four. One hex north, 1911, would be too close.
  hints: ["Count the hexes from Inchon, leaving out Inchon itself.", It must be at least four away.]
  wrong:
    - {answer: false, because: "It is exactly four hexes away, and four is enough."}
