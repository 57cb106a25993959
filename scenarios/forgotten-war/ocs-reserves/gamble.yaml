format: 1
game: forgotten-war
title: The same odds, four ways
map:
  corners: [C01.01, C05.03]
units:
  - {id: Dump, side: UN, nation: us, hex: C01.02, type: supply, sp: 1}
  - {id: 5/1Mar, side: UN, nation: usmc, hex: C02.02, strength: 8, ar: 5, ma: 3}
  - {id: Green, side: UN, nation: us, hex: C02.01, strength: 8, ar: 1, ma: 3}
  - {id: NK Rgt, side: Communist, nation: nk, hex: C03.02, strength: 4, ar: 3, ma: 3}
script:
  - say: The Marines make a regular attack, at +<from ar=2>. They gain surprise <from ar=15> times in <from ar=36>, and suffer it <from ar=3> times.
    question: {ask: attack, attackers: [5/1Mar], targets: [C03.02], expect: {drm: 2, column: "2:1"}}
  - say: In an overrun they gain it <from ar=21> times, and suffer it <from ar=6>.
    question: {ask: attack, attackers: [5/1Mar], targets: [C03.02], overrun: true, expect: {drm: 2}}
  - say: Green troops of the same strength attack at −<from ar=2>. They are ambushed <from ar=21> times in <from ar=36>.
    question: {ask: attack, attackers: [Green], targets: [C03.02], expect: {drm: -2, column: "2:1"}}
  - say: In an overrun that is <from ar=26> times. For them, haste is ruin.
    question: {ask: attack, attackers: [Green], targets: [C03.02], overrun: true, expect: {drm: -2}}
