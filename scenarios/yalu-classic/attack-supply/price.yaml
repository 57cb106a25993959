format: 1
game: yalu-classic
title: What an attack costs
like: yalu-classic/attack-supply/price-deluxe
turn: 8
phases: 4
script:
  - predict: Three divisions, <from cf=15> factors, face a ROK division of <from cf=4>. If they spend no attack supply, which column do they get?
    options:
      - {text: "<from cf=1:2>", right: true}
      - {text: "<from cf=3:2>", because: That is the Deluxe rule.}
    say: Without an attack supply point (ASP), no assault is better than **1:2**, however strong it is (§15).
    question: {ask: attack, attackers: [112, 113, 114], targets: [0404], kind: unsupplied, expect: {column: "1:2"}}
  - say: There is no Communist artillery, so ASP cannot buy a better roll.
  - predict: They supply the attack, which is south of the 38th Parallel. How many ASP does it cost?
    options:
      - {text: 1, right: true}
      - {text: 3, because: That is the Deluxe rule.}
    say: The price is **1 for each roll**, anywhere on the map, paid as the attack is committed (§25A).
    play: [{do: attack, units: [112, 113, 114], hexes: [0404]}, done]
  - say: The ROKs hold their fire. The assault is at <from cf=3:1>, and a 4 destroys them.
    play: [done, {do: fire, units: [112, 113, 114], hexes: [0404]}, {roll: 4}]
  - predict: The 112th advances into the hex. Does it capture any supplies?
    options:
      - {text: "Yes", because: That is the Deluxe rule.}
      - {text: "No", right: true}
    say: Battles never earn ASP. The 6 are down to 5.
    play: [{do: advance, units: [112]}]
    question: {ask: tracks, expect: {asp: 5}}
