format: 1
game: yalu
title: Too loud
prompt: On November IV the 38th Army designates a human wave against the ROK 7th. What does the UN roll for surprise?
like: yalu/surprise/caught
exercise:
  options:
    - {text: "One die, as usual", because: A wave is the exception (19.1.4).}
    - {text: "Nothing, for it is surprised automatically", because: It is the other way round.}
    - {text: "Nothing, for it cannot be surprised", right: true}
  solution: [{do: human-wave, units: [112, 113, 114], hexes: [0403]}, done]
  rules: [19.1.4]
  explain: So the mountain's +<chart terrain mountain assault=2> stands. A ROK unit still may not fire on a wave (10.9.4).
  hints:
    - The attacker has to choose between doubling and a chance of surprise.
