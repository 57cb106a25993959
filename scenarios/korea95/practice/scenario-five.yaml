format: 1
game: korea95
title: The last throw
prompt: You choose scenario **5**, the Desperate Bid. Who is desperate, and what does that change?
like: korea95/practice/scenario-one
scenario: 5
exercise:
  rules: [17.45]
  solution: [done]
  options:
    - {text: "The North, which attacks although the US is free to send everything", right: true}
    - text: "The South, which must fight with no US help"
      because: That is scenario 3, Isolationism (17.43).
    - text: "The North, which gets extra units at the start"
      because: The set-up is the basic one. Only the US reinforcements and air power change (17.45).
  hints:
    - It is the North's hardest scenario.
