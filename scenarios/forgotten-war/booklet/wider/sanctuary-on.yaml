format: 1
game: forgotten-war
title: Across the Yalu
like: forgotten-war/booklet/wider/sanctuary-off
phases: 1
options: [4.3]
script:
  - predict: "Under 4.3 one player may end the truce in the air. Which?"
    options:
      - {text: "The Communist player", right: true}
      - {text: "The UN player", because: "The UN must wait for him."}
    say: Under 4.3 the **Communist** player may declare the sanctuary over. His planes are then free to fly and be based anywhere.
    play: [break-sanctuary]
    question: {ask: may-fly, unit: Sov MiG 8, hex: B04.02, expect: {legal: true}}
  - say: But the UN may now attack his bases. Its **ground** units still never enter China.
    question: {ask: may-fly, unit: F-84, hex: B02.05, mission: facility, expect: {legal: true}}
