format: 1
game: yalu-classic
title: Everything at once
like: yalu-classic/support/pile-deluxe
turn: 8
phases: 4
script:
  - predict: The US 3rd will attack the 112th. The destroyer has a range of <from cf=1>, and is next to the Americans but not the Chinese. May it help?
    options:
      - {text: "Yes", right: true}
      - {text: "No", because: That is the Deluxe rule.}
    say: A ship's range is counted to the **unit that it supports** (§12).
    question: {ask: attack, attackers: [US3], targets: [0503], support: [DD], expect: {legal: true, drm: -1}}
  - predict: The tanks, the guns and two air factors come to <from cf=5>. How much comes off the roll?
    options:
      - {text: <from cf=3>, because: That is the Deluxe rule.}
      - {text: <from cf=5>, right: true}
    say: Each factor takes 1 off the dice, with **no limit** (§11).
    question: {ask: attack, attackers: [US3], targets: [0503], support: [TK1, ART1], air: 2, expect: {drm: -5}}
  - predict: When does the UN hand out its support?
    options:
      - {text: After the Chinese have fired, right: true}
      - {text: As it declares the attack, because: That is the Deluxe rule.}
    say: It commits only the troops, and waits to see who survives (§29A). The Chinese miss, and now the support goes in.
    play: [{do: attack, units: [US3], hexes: [0503]}, done, {do: fire, units: [112], hexes: [0603]}, {roll: 8}, {do: fire, units: [US3], hexes: [0503]}, {do: support, units: [TK1, ART1, DD], number: 2}]
