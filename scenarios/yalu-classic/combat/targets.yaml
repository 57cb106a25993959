format: 1
game: yalu-classic
title: Who may be fired on?
like: yalu-classic/combat/targets-deluxe
turn: 8
phases: 3
script:
  - predict: The 112th and 113th touch both regiments. May they fire on the two together, in one roll?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Deluxe rule.}
    say: Targets may be in **several hexes**, so long as every firer is next to all of them (§9). Here that is <from cf=10> against <from cf=6>.
    question: {ask: attack, attackers: [112, 113], targets: [0303, 0403], expect: {legal: true, column: "3:2"}}
  - say: They choose to attack only the 9th, in 0403. The 114th stays out of it.
    play: [{do: attack, units: [112, 113], hexes: [0403]}, done]
  - predict: May the 9th aim its defensive fire at the 114th, which is not attacking?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Deluxe rule.}
    say: A unit under attack may fire at **any** adjacent enemy (§25B). So may Communists whom the UN attacks (§29B).
    play: [{do: fire, units: [9/2], hexes: [0504]}]
