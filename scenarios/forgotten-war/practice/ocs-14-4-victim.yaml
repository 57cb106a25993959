format: 1
game: forgotten-war
title: "Who is hit?"
prompt: "Flak hits a mission of two planes: the B-26 first, and the F-51 second. The next die shows 5. Which loses a step?"
like: forgotten-war/ocs-air/raid
exercise:
  options:
    - {text: The F-51, right: true}
    - {text: The B-26, because: The first plane is hit on 1 to 3 (OCS 14.4f).}
    - {text: Whichever the UN picks, because: A die picks the plane that flak hits (OCS 14.4f).}
    - {text: Both, because: "Flak takes one step from a mission, however high the roll (OCS 14.4e)."}
  solution: [{do: bomb-base, units: [B-26, F-51], hexes: [C08.03]}, {roll: 9}, {roll: 5}]
  rules: [OCS 14.4]
  hints:
    - "With two planes, the die is split in halves."
