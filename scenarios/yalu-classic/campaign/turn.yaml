format: 1
game: yalu-classic
title: The first week
like: yalu-classic/campaign/turn-deluxe
turn: 1
phases: 6
script:
  - say: Classic opens on **November III**, and runs for 26 weeks. The first week's weather is fixed, as if a 3 had been rolled (§20). At any step, the **Rules** buttons above show the same moment in Deluxe.
  - say: The Communists have checked supply and taken their new units. Now they march. The strip over the map shows the rest of their half.
    play: [{do: move, units: [112, 113], hexes: [0402]}]
  - predict: Does the Communist player-turn end with a Morale Phase?
    options:
      - {text: "Yes", because: That is the Deluxe rule.}
      - {text: "No", right: true}
    say: It ends with combat (§5). Communists recover from disorder while they move, so only the UN has a Morale Phase.
  - say: "The Communists decline to attack. The UN's half has the same order in both editions: bombardment, new units, movement, combat and morale."
    play: [done, done]
