format: 1
game: forgotten-war
title: The first Americans
like: forgotten-war/booklet/options/prepared-off
phases: 1
options: [4.9]
script:
  - predict: "Under 4.9 America is ready for war. What changes about its first regiments?"
    options:
      - {text: "They come at full strength", right: true}
      - {text: "They come sooner", because: "The dates stay as they are."}
    say: Under 4.9 the **5th** comes instead, at full strength, as do all later FEC units. The 29th Regiment stays away, and the Leyte comes as in 4.6.
    play: [next]
    hexes: [B08.01]
  - say: The price is **one victory level**. The same map is now a Communist Minor victory.
    question: {ask: victory, expect: {level: Communist Minor}}
