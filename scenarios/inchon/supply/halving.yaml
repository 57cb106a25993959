format: 1
game: inchon
title: Half rations
map:
  corners: [0101, 0605]
  terrain: {hill: [0601, 0602, 0105]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0303, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0403, cf: 5, pr: 3, ma: 8, oos: 1}
  - {id: 2/22, side: NKPA, hex: 0403, cf: 5, pr: 3, ma: 8, oos: 1}
  - {id: 877AF, side: NKPA, type: air-force, hex: 0304, cf: 1, pr: 1, ma: 6, steps: 1, oos: 2}
  - {id: 1/70, side: NKPA, hex: 0203, cf: 5, pr: 3, ma: 8, oos: 2}
script:
  - say: 1/22 is OOS 1 and attacks alone. Half of <from cf=5> is **<from cf=2>**, since fractions are dropped (6.8A).
    question: {ask: attack, attackers: [1/22], targets: [0303], expect: {attack: 2}}
  - predict: 2/22 is in the same hex, also a <from cf=5> and also OOS 1. What do they attack with together?
    options:
      - {text: "<from cf=4>", because: "That halves each one first, and loses a point."}
      - {text: "<from cf=5>", right: true}
    say: In a stack, **add first and halve afterwards** (6.8B).
    question: {ask: attack, attackers: [1/22, 2/22], targets: [0303], expect: {attack: 5}}
  - say: Halving never takes a number below **1**, so the airmen of 877AF keep theirs.
    question: {ask: attack, attackers: [877AF], targets: [0303], expect: {attack: 1}}
  - predict: Now the Marines attack that OOS 1 stack. What does it defend with?
    options:
      - {text: "<from cf=5>", because: "OOS 1 halves only movement and attack."}
      - {text: "<from cf=10>", right: true}
    say: On the first rung, a unit still defends in full (6.7B).
    question: {ask: attack, attackers: [1/5], targets: [0403], expect: {defence: 10}}
  - say: 1/70 is **OOS 2**, and defends with just <from cf=2>. It pays to wait a day before you attack a pocket.
    question: {ask: attack, attackers: [1/5], targets: [0203], expect: {defence: 2}}
