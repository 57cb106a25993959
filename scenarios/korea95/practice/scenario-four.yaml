format: 1
game: korea95
title: A war elsewhere
prompt: You choose scenario **4**, War in a Peripheral Theater. Which US forces take part?
like: korea95/practice/scenario-one
scenario: 4
exercise:
  rules: [17.44]
  solution: [done]
  options:
    - {text: "Those in Korea, and reinforcements from the Pacific only", right: true}
    - text: "Reinforcements only, with none in Korea at the start"
      because: US units set up as in the basic scenario (17.44).
    - text: "Those in Korea, with no reinforcements"
      because: Forces that are already in the Pacific still come (17.44).
  hints:
    - Much of the army is busy in another part of the world.
