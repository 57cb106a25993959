format: 1
game: forgotten-war
title: Turning back
prompt: "The F-86e sweeps a base with an Active Yak and an Active IL-10. How many of the two may abort before the fight?"
like: forgotten-war/ocs-air/sweep
exercise:
  options:
    - {text: "Either one, but not both", right: true}
    - {text: Both, because: At least one plane must stay and fight (OCS 14.3d).}
    - {text: Neither, because: "Before the first round, each side may abort all its planes but one (OCS 14.3d)."}
    - {text: Only the bomber, because: "The owner picks which, whatever its kind (OCS 14.3d)."}
  solution: [{do: sweep, units: [F-86e], hexes: [C08.03]}, {do: abort, units: [Yak-9]}]
  rules: [OCS 14.3]
  hints:
    - "Could a sweep ever catch anything, if all might leave?"
