format: 1
game: yalu-classic
title: Back on their feet
like: yalu-classic/movement/regroup-deluxe
turn: 8
phases: 1
script:
  - say: A **neutralized** unit has no zone and may not attack, though it still fires in defence. A second neutralization would destroy it.
    question: {ask: attack, attackers: [113], targets: [0604], expect: {legal: false}}
  - predict: The 113th is isolated as well. May it regroup?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Deluxe rule.}
    say: Isolation is no bar to a Communist unit. Regrouping will take all <from ma=3> of its halved MP (§23A).
    question: {ask: regroup, unit: 113, expect: {legal: true}}
  - predict: The 112th regroups. When does its marker come off?
    options:
      - {text: After a morale roll, because: That is the Deluxe rule.}
      - {text: At once, right: true}
    say: It pays **3 MP** before moving, and is in good order, with no roll.
    play: [{do: regroup, units: [112]}]
  - say: It marches on with its other <from ma=3> MP, and could attack this very turn.
    play: [{do: move, units: [112], hexes: [0302, 0303, 0304]}]
