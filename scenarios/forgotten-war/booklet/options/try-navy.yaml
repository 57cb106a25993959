format: 1
game: forgotten-war
title: One more carrier
prompt: "Option 4.6 is in use, and it is 29 September. What does the UN get for it, and at what price?"
like: forgotten-war/booklet/options/navy-on
exercise:
  options:
    - {text: "The Leyte and three air units, for nothing", right: true}
    - {text: "The Leyte and three air units, for one victory level", because: "It is 4.9 that costs a level. By itself, 4.6 is free."}
    - {text: "The Leyte, with no planes", because: She brings her own air wing (4.6).}
  solution: [next]
  rules: [4.6]
  hints:
    - It is one of the free options.
