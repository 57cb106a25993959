format: 1
game: yalu
title: With an escort, and without
turn: 7
side: Communist
phase: assault
phases: 2
attacks:
  - {hexes: [0203], units: [112, 113]}
  - {hexes: [0603], units: [79]}
map:
  corners: [0101, 0706]
  terrain: {rough: [0101, 0301, 0401, 0701]}
units:
  - {id: 9/2, side: UN, nation: US, size: regiment, hex: 0203, cf: 3}
  - {id: TK1, side: UN, nation: US, type: tank, size: battalion, hex: 0203, cf: 1}
  - {id: 112, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38}
  - {id: ART1, side: UN, nation: US, type: artillery, size: battalion, hex: 0603, cf: 2}
  - {id: 79, side: Communist, nation: PVA, hex: 0602, cf: 4, army: 27}
script:
  - say: The tanks add nothing to the 9th's defence, and cannot be singled out. It is <from cf=10> against <from cf=3>, and a 7 is <result=NR>.
    play: [{do: fire, units: [112, 113], hexes: [0203]}, {roll: 7}]
  - say: The tanks retreat with the regiment, but are not neutralized. Had it been destroyed, they would have been too (12.1.7).
    play: [{do: retreat, units: [9/2, TK1], hexes: [0204, 0205]}, done]
  - predict: The guns are alone, and defend with their factor of <from cf=2>. The 79th scores an <result=NR>. What happens?
    options:
      - {text: "They retreat, neutralized", because: Support units cannot be neutralized.}
      - {text: They are destroyed, right: true}
    say: Either result destroys a lone support unit (12.1.6).
    play: [{do: fire, units: [79], hexes: [0603]}, {roll: 6}, next]
    question: {ask: unit, unit: ART1, expect: {on-map: false}}
