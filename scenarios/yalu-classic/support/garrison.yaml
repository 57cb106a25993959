format: 1
game: yalu-classic
title: Guns under attack
like: yalu-classic/support/garrison-deluxe
turn: 8
phases: 3
attacks:
  - {hexes: [0203], units: [112], kind: supplied, paid: 1}
  - {hexes: [0603], units: [115], kind: supplied, paid: 1}
script:
  - predict: The 112th is attacking guns that have no troops with them. May they fire first?
    options:
      - {text: "Yes", because: That is the Deluxe rule.}
      - {text: "No", right: true}
    say: As we read §11, support units only ever help the fire of others.
    question: {ask: attack, attackers: [ART1], targets: [0202], kind: defensive-fire, expect: {legal: false}}
  - predict: The 115th scores an <result=NR> on the garrison, which never retreats. Do its tanks fall back?
    options:
      - {text: "Yes", because: That is the Deluxe rule.}
      - {text: "No", right: true}
    say: Support retreats only along with troops (§11), so the tanks stay with the neutralized garrison.
    play: [done, {do: fire, units: [115], hexes: [0603]}, {roll: 6}, next]
    question: {ask: unit, unit: TK1, expect: {hex: 0603}}
