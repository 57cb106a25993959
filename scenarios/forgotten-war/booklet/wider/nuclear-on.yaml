format: 1
game: forgotten-war
title: The bomb
like: forgotten-war/booklet/wider/nuclear-off
phases: 1
options: [4.7]
soviet-response: support
bombs: {UN: 10}
script:
  - say: Under 4.7 the UN has ten strikes. This B-29 survives the flak, and **everything in the hex is destroyed**, with no table (4.7a).
    play: [{do: nuke, units: [B-29], hexes: [B05.06]}, {roll: 4}]
  - say: The Soviets answered with full support, which costs the UN **two levels** (4.7b). The same map is now a Communist Major victory.
    question: {ask: victory, expect: {level: Communist Major}}
