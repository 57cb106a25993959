format: 1
game: inchon
title: Who may attack whom
phase: combat
air-points: 0
map:
  corners: [0101, 0805]
  terrain: {hill: [0504, 0505, 0605]}
  routes: {road: [[0103, 0203, 0303, 0403, 0503, 0603, 0703, 0803]]}
units:
  - {id: 1/5, side: UN, type: marine, hex: 0404, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, hex: 0404, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, hex: 0403, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0503, cf: 4, pr: 3, ma: 8}
  - {id: guards, side: NKPA, hex: 0503, cf: 1, pr: 2, ma: 8, type: security, steps: 1}
  - {id: 1/107, side: NKPA, hex: 0504, cf: 2, pr: 2, ma: 8, type: security, steps: 1}
script:
  - predict: 0503 holds a battalion of CF <from cf=4> and some guards of CF <from cf=1>. Must 3/5 attack both?
    hexes: [0503]
    options:
      - {text: "Yes", right: true}
      - {text: "No, it may pick on the guards", because: "You attack a hex, never one counter in it."}
    say: A stack **defends as one** (10.4A), here with <from cf=5>.
    question: {ask: attack, attackers: [3/5], targets: [0503], expect: {defence: 5}}
  - predict: One battle may take in several enemy hexes. May all three Marine battalions attack 0503 and 0504 together?
    hexes: [0503, 0504]
    options:
      - {text: "Yes, each touches some defender", because: That is not enough.}
      - {text: "No, one of them is badly placed", right: true}
    say: "**Every** attacker must touch **every** hex attacked (10.4D)."
    question: {ask: attack, attackers: [1/5, 2/5, 3/5], targets: [0503, 0504], expect: {legal: false, cites: 10.4D}}
  - say: 1/5 and 2/5 do touch both. But then all the defenders get the better ground, the hill, and <from cf=2:1> drops to <from cf=1:1> (10.4E).
    question: {ask: attack, attackers: [1/5, 2/5], targets: [0503, 0504], expect: {odds: "2:1", column: "1:1"}}
  - say: Attackers in a stack need not act together (10.4B). 1/5 attacks the hill alone, and destroys its defender.
    play: [{do: attack, units: [1/5], hexes: [0504]}, {roll: 1}, {do: lose, units: [1/107]}, hold]
  - predict: That battle is over, and you choose the next. May 1/5 now help the others against 0503?
    units: [1/5]
    options:
      - {text: "Yes, it has not moved", because: It has had its attack.}
      - {text: "No", right: true}
    say: In one phase a unit **attacks once**, with its whole CF, and **is attacked once** (10.3).
    play: [{do: attack, units: [1/5, 2/5, 3/5], hexes: [0503]}]
    refused: true
