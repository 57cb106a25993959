format: 1
game: yalu
title: By the roll, or by the hex
turn: 7
side: Communist
phase: designation
phases: 2
asp: 4
air: 0
map:
  corners: [0101, 0805]
  terrain: {rough: [0101, 0401, 0501, 0801, 0105]}
units:
  - {id: 112, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38}
  - {id: 113, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38}
  - {id: 114, side: Communist, nation: PVA, hex: 0202, cf: 5, army: 38}
  - {id: ROK7, side: UN, nation: ROK, hex: 0203, cf: 4}
  - {id: ROK8, side: UN, nation: ROK, hex: 0203, cf: 4}
  - {id: 115, side: Communist, nation: PVA, hex: 0602, cf: 5, army: 39}
  - {id: US2, side: UN, nation: US, hex: 0603, cf: 10}
script:
  - predict: North of the Weather Line, the 38th Army wants two rolls, one against each ROK division. How many ASP is that?
    options:
      - {text: 1, right: true}
      - {text: 2, because: That is the Classic rule.}
    say: One payment covers every roll against the hex (11.4.1). The 4 are down to 3.
    play: [{do: attack, units: [112, 113, 114], hexes: [0203]}]
    question: {ask: tracks, expect: {asp: 3}}
  - predict: The 115th would attack the US 2nd at <from cf=5> against <from cf=10>. What must it pay to get that <from cf=1:2>?
    options:
      - {text: 0, because: That is the Classic rule.}
      - {text: 1, right: true}
    say: Full strength must be paid for, whatever the odds (11.4.1).
    question: {ask: attack, attackers: [115], targets: [0603], expect: {column: "1:2", asp: 1}}
  - predict: Suppose that it attacks without paying. On which column does the US 2nd fire at it first?
    options:
      - {text: "<from cf=2:1>", because: That is the Classic rule.}
      - {text: "<from cf=4:1>", right: true}
    say: As we read 11.4.3, an unsupplied attacker is halved as a target too. It is <from cf=10> against <from cf=2½>.
    question: {ask: attack, attackers: [US2], targets: [0602], kind: defensive-fire, against: unsupplied, expect: {column: "4:1"}}
