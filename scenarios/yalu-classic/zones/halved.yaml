format: 1
game: yalu-classic
title: Cut off in the hills
turn: 8
side: Communist
phase: supply
phases: 3
show: [un-zones]
map:
  corners: [0101, 0706]
  terrain: {rough: [0101, 0201, 0302, 0601, 0403], mountain: [0701, 0702]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0403, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0201, cf: 5, army: 38}
  - {id: 1/9/2, side: UN, nation: US, size: battalion, hex: 0402, cf: 1}
  - {id: 2/9/2, side: UN, nation: US, size: battalion, hex: 0404, cf: 1}
script:
  - say: The Communists trace supply as their half begins. The 112th's friend is only three hexes away, but two small battalions' zones close every path.
    play: [next]
    question: {ask: supply, unit: 112, expect: {supplied: false}}
  - predict: It is a <from cf=5>-<from ma=6> division. What is its combat factor for this turn?
    options:
      - {text: <from cf=2>, because: Fractions are kept.}
      - {text: <from cf=2½>, right: true}
      - {text: <from cf=5>, because: Only UN units keep their strength when isolated.}
    say: An isolated Communist unit has half its strength and half its MP, until next turn's check (§21).
    question: {ask: unit, unit: 112, expect: {cf: 5/2, allowance: 3}}
