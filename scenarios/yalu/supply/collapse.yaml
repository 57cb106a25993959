format: 1
game: yalu
title: Surrounded
side: UN
phase: designation
show: [communist-zones]
map:
  corners: [0101, 0705]
  terrain: {rough: [0201, 0302, 0202, 0605], mountain: [0101, 0701]}
units:
  - {id: ROK7, side: UN, nation: ROK, hex: 0403, cf: 4, isolated: true}
  - {id: 112, side: Communist, nation: PVA, hex: 0303, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0504, cf: 5, army: 38}
script:
  - say: The ROK 7th has been isolated since last week. It still has its full strength and MP (5.3.3).
    question: {ask: unit, unit: ROK7, expect: {cf: 4, allowance: 6}}
  - say: It fails to get out, so in the UN Morale Phase it rolls two dice against its morale. An 11 is too high, and it is **neutralized** (5.3.2).
    play: [done, {roll: 11}]
    question: {ask: unit, unit: ROK7, expect: {neutralized: true}}
  - predict: Can it recover next turn, if it is still cut off?
    options:
      - {text: "Yes, by standing still", because: Regrouping needs a supply line.}
      - {text: "No", right: true}
    say: An isolated unit cannot regroup (5.3.4), and a second failed check will eliminate it.
    question: {ask: regroup, unit: ROK7, expect: {legal: false}}
