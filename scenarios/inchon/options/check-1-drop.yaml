format: 1
game: inchon
title: A legal drop?
like: inchon/options/airdrop
prompt: The UN names **0402**, **0603** and **0804** as its three drop hexes. May it?
questions:
  - {ask: airdrop, hexes: [0402, 0603, 0804], expect: {legal: true}}
exercise:
  key: legal
  rules: [16.2]
  explain: The end hexes are four apart, but each is within two of the middle one. Red's zone on 0603 is no bar.
  hints: [Each hex must be near at least one of the others.]
  wrong:
    - {answer: false, because: "A chain will do, and a drop hex may lie in an enemy zone (16.2C)."}
