format: 1
game: yalu-classic
title: By the roll, or by the hex
like: yalu-classic/attack-supply/rolls-deluxe
turn: 8
phases: 2
script:
  - predict: North of the Weather Line, the 38th Army wants two rolls, one against each ROK division. How many ASP is that?
    options:
      - {text: 1, because: That is the Deluxe rule.}
      - {text: 2, right: true}
    say: Each roll at better than 1:2 has its own point (§15, §25A). The 4 are down to 2.
    play: [{do: attack, units: [112, 113, 114], hexes: [0203], number: 1}]
    question: {ask: tracks, expect: {asp: 2}}
  - predict: The 115th would attack the US 2nd at <from cf=5> against <from cf=10>. What must it pay to get that <from cf=1:2>?
    options:
      - {text: 0, right: true}
      - {text: 1, because: That is the Deluxe rule.}
    say: A roll at 1:2 or worse is **free** (§15).
    question: {ask: attack, attackers: [115], targets: [0603], expect: {column: "1:2", asp: 0}}
  - predict: Suppose that it attacks without paying. On which column does the US 2nd fire at it first?
    options:
      - {text: "<from cf=2:1>", right: true}
      - {text: "<from cf=4:1>", because: That is the Deluxe rule.}
    say: Going without ASP never weakens a Classic unit. It is <from cf=10> against <from cf=5>.
    question: {ask: attack, attackers: [US2], targets: [0602], kind: defensive-fire, against: unsupplied, expect: {column: "2:1"}}
