format: 1
game: forgotten-war
title: Without sheet A
prompt: "You play Ridgeway Duels for Korea (5.10) without sheet A. Where does a new Chinese division come on?"
scenario: 5.10
date: 1951-01-08
china: intervened
rolls: false
side: Communist
phase: refit
phases: 1
options: [1.8]
map: {from: forgotten-war, corners: [B01.01, B62.35]}
units:
  - {id: CCF 112, side: Communist, nation: china, hex: B19.34, size: division, steps: 3, strength: 12, ar: 3, ma: 3}
  - {id: 27/25, side: UN, nation: us, hex: B33.01, strength: 6, ar: 4, ma: 3}
questions:
  - {ask: entry-hexes, unit: CCF 58, expect: {hexes: [B16.34, B19.34, B24.34]}}
exercise:
  options:
    - {text: "B16.34, B19.34 or B24.34, by the north edge", right: true}
    - {text: P'yongyang or Yonghung, because: Those stand in for the North Korean sources (2.10).}
    - {text: "Nowhere: the campaign needs all three sheets", because: This campaign and 5.11 may be played on sheets B and C (1.8).}
  solution: [next]
  rules: [2.10, 1.8]
  hints:
    - Three hexes stand in for China.
