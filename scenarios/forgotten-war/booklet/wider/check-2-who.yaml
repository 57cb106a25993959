format: 1
game: forgotten-war
title: Who goes first?
prompt: Option 4.3 is in use, and nobody has broken the sanctuary. The UN wants to bomb Antung. May it?
like: forgotten-war/booklet/wider/sanctuary-on
exercise:
  options:
    - {text: "Yes, the option ends the sanctuary", because: It only allows the Communist player to end it (4.3).}
    - {text: "Yes, once the UN declares it over", because: Only the Communist player may do that (4.3).}
    - {text: Not until the Communist player breaks it, right: true}
  solution: [break-sanctuary]
  rules: [4.3]
  hints:
    - The choice belongs to one player.
