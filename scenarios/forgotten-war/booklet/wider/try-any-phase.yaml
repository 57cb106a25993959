format: 1
game: forgotten-war
title: In any phase
prompt: "Option 4.3 is in use, and it is the UN's player-turn. When may the Communist player first break the air sanctuary?"
like: forgotten-war/booklet/wider/sanctuary-on
side: UN
phase: refit
phases: 2
exercise:
  options:
    - {text: "Now, though it is not his turn", right: true}
    - {text: In his own Reinforcement Phase, because: He may declare it in any phase of any turn (4.3).}
    - {text: Only after a UN plane has entered China, because: The UN may not go first. The choice is his alone (4.3).}
  solution: [break-sanctuary]
  rules: [4.3]
  hints:
    - The booklet names no phase.
  explain: The tutor asks him between the UN's phases.
