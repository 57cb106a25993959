format: 1
game: korea95
title: By river and by sea
prompt: Your turn. Get the **river commandos** in among 1 ROK, and put **239 Mar** ashore in the port at **0303**. The dice will be kind.
like: korea95/infiltration/sea
phases: 1
dice: [1, 1]
exercise:
  rules: [12.2, 12.31]
  goal: [{ask: unit, unit: River, expect: {hex: 0306}}, {ask: unit, unit: 239 Mar, expect: {hex: 0303}}]
  solution: [{do: river, units: [River], hexes: [0306]}, {roll: 1}, {do: seaborne, units: [239 Mar], hexes: [0303]}]
  explain: With that port in their hands, the marines can bring in another commando brigade next turn.
  hints:
    - Each has a tab of its own. Take the tabs from left to right.
  wrong:
    - play: [{do: seaborne, units: [239 Mar], hexes: [0303]}, {do: river, units: [River], hexes: [0306]}]
      because: The river crossing comes before the boats (§3).
    - play: [{do: seaborne, units: [239 Mar], hexes: [0103]}]
      because: That town has militia, so its coast is not free (12.31).
