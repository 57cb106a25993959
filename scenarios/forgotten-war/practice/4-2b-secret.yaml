format: 1
game: forgotten-war
title: Behind a screen
prompt: "You have agreed that China's entry is rolled in secret. The Communist player rolls a 10, and passes it up. What does the UN player learn?"
like: forgotten-war/booklet/china/choice
options: [4.2b-secret]
exercise:
  options:
    - {text: "Nothing, not even the bonus on later rolls", right: true}
    - {text: That a chance was passed up, because: That would give the roll away. Only China's entry itself is seen (4.2b).}
    - {text: "The roll, but not the decision", because: By agreement the roll itself is secret (4.2b).}
  solution: [{roll: 10}, delay]
  rules: [4.2b]
  hints:
    - "What would a bonus on later rolls give away?"
