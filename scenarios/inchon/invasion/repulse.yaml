format: 1
game: inchon
title: Thrown back
like: inchon/invasion/evening
air-points: 0
units:
  - {id: 1/22, side: NKPA, hex: 1610, cf: 5, pr: 3, ma: 8}
  - {id: 2/22, side: NKPA, hex: 1610, cf: 5, pr: 3, ma: 8}
  - {id: 3/5, side: UN, type: marine, formation: 1-marine, hex: 1510, cf: 7, pr: 5, ma: 10}
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 1509, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, formation: 1-marine, hex: 1509, cf: 7, pr: 5, ma: 10}
script:
  - say: Suppose that Inchon is strongly held, and the Marines go in with no support. The result is <result=*2/0>.
    play: [{do: attack, units: [1/5, 2/5], hexes: [1610]}, {roll: 6}, next]
  - predict: The beach has held. What does the *<result=2> cost the Marines?
    units: [1/5, 2/5]
    options:
      - {text: Two steps, because: A failed landing does not take the result as printed.}
      - {text: One step, right: true}
      - {text: Nothing, because: That would be so for a 2 with no star.}
    say: They go back to their ships. A starred result or an E costs **one step in all**, and any other result nothing (14.6C).
    play: [{do: lose, units: [2/5]}, next]
  - say: In a later New Units Phase they may come ashore on any **UN-controlled coastal hex** (14.6D). Here that is only Wolmi-do.
    question: {ask: entry, unit: 1/5, expect: {hexes: [1510]}}
