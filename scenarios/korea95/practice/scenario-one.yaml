format: 1
game: korea95
title: The basic war
prompt: You choose scenario **1**, the Basic Scenario. What part does the United States play?
like: korea95/victory/set-up
phases: 1
scenario: 1
exercise:
  rules: [17.41, 17.4]
  solution: [done]
  options:
    - {text: "Its units in Korea fight, and it sends what a crisis elsewhere leaves free", right: true}
    - text: "It has left Korea, but sends help"
      because: That is scenario 2, the Carter Plan (17.42).
    - text: It comes in full strength
      because: That is scenario 5, the Desperate Bid (17.45).
  hints:
    - The North has picked its moment.
