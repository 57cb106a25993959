format: 1
game: yalu
title: What an attack costs
turn: 7
side: Communist
phase: designation
phases: 4
asp: 6
air: 0
map:
  corners: [0101, 0806]
  terrain: {rough: [0101, 0401, 0501, 0801, 0106]}
  routes: {parallel: [[0102, 0202, 0302, 0402, 0502, 0602, 0702, 0802]]}
  places: {south-of-weather-line: [0101-0806], south-of-parallel: [0103-0806]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0403, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0403, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0403, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0404, cf: 4}
script:
  - predict: Three divisions, <from cf=15> factors, face a ROK division of <from cf=4>. If they spend no attack supply, which column do they get?
    options:
      - {text: "<from cf=1:2>", because: That is the Classic rule.}
      - {text: "<from cf=3:2>", right: true}
    say: Unsupplied attackers are **halved**, to <from cf=7½> against <from cf=4> (11.4.3).
    question: {ask: attack, attackers: [112, 113, 114], targets: [0404], kind: unsupplied, expect: {column: "3:2"}}
  - say: Two more ASP would buy artillery, for 1 off the roll (11.5.3).
    question: {ask: attack, attackers: [112, 113, 114], targets: [0404], artillery: 2, expect: {drm: -1}}
  - predict: They supply the attack, which is south of the 38th Parallel. How many ASP does it cost?
    options:
      - {text: 1, because: That is the Classic rule.}
      - {text: 3, right: true}
    say: The price is for each **hex**, however many rolls it takes, and it rises to 3 this far south (11.4.2).
    play: [{do: attack, units: [112, 113, 114], hexes: [0404]}, done]
  - say: The ROKs hold their fire. The assault is at <from cf=3:1>, and a 4 destroys them.
    play: [done, {do: fire, units: [112, 113, 114], hexes: [0404]}, {roll: 4}]
  - predict: The 112th advances into the hex. Does it capture any supplies?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Classic rule.}
    say: A ROK division's stores are worth 1 ASP (11.2.4), so the 6 are down to 4.
    play: [{do: advance, units: [112]}]
    question: {ask: tracks, expect: {asp: 4}}
