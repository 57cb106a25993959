format: 1
game: forgotten-war
title: Left behind
prompt: "Option 4.13 is in use. The 206th sets out from B34.17, where its truck would have stood. How much supply goes with it?"
like: forgotten-war/booklet/options/truck-on
exercise:
  options:
    - {text: "None: 1 SP stays on the ground", right: true}
    - {text: "1 SP, on the truck", because: The option takes the truck away (4.13).}
    - {text: "None: the supply is gone with the truck", because: A dump of 1 SP takes the truck's place (4.13).}
  solution: [default]
  rules: [4.13]
  hints:
    - "Can a dump move by itself?"
