format: 1
game: forgotten-war
title: The fifth of January
prompt: "Option 4.10 is in use, and the turn of 5 January 1951 begins. When does the air sanctuary end?"
like: forgotten-war/booklet/wider/air-war-on
exercise:
  options:
    - {text: "Today, as the weather is rolled", right: true}
    - {text: In the Communist Reinforcement Phase, because: "It comes with the weather, and so do the new planes (4.10)."}
    - {text: When the UN declares it over, because: "As we read it nobody declares it: the date does (4.10)."}
  solution: [{roll: 4}]
  rules: [4.10]
  hints:
    - This option has a date.
