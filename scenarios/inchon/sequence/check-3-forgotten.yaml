format: 1
game: inchon
title: The forgotten battalion
like: inchon/sequence/day
prompt: You have ended your movement and rolled for one attack. Then you spot 3/5, forgotten at the port. May you move it?
phase: combat
units:
  - {id: 1/5, side: UN, type: marine, hex: 0504, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, hex: 0203, cf: 7, pr: 5, ma: 10}
  - {id: 1/22, side: NKPA, hex: 0604, cf: 5, pr: 3, ma: 8}
questions:
  - {ask: phase, expect: {phase: combat}}
exercise:
  rules: [4.1]
  explain: Look over all your units before you say that your movement is done.
  hints:
    - "The rules forbid it, but leave room for good manners."
  options:
    - {text: "Yes, if it does not attack", because: "Moving belongs to the Movement Phase, whatever the unit does afterwards (4.1B)."}
    - {text: "Yes, with double points next turn", because: "Unspent points are lost."}
    - {text: "Only if my opponent agrees", right: true}
