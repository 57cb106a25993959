format: 1
game: forgotten-war
title: The attacker backs off
prompt: The result is <result=Ao1 DL1o1>, and the attacker retreats one hex. What is the least that the defender must do?
like: forgotten-war/ocs-losses/options
exercise:
  solution: [{do: attack, units: [NK 1], hexes: [C04.02]}, default, {roll: 7}, {roll: 11}, retreat-1, {do: retreat, units: [NK 1], hexes: [C02.02]}]
  rules: [OCS 9.10]
  hints:
    - Which part of a result can be ignored?
  options:
    - {text: Nothing, because: Only options can be ignored. An L always applies (OCS 9.10c).}
    - {text: Lose one step, right: true, because: "It may ignore its option, or take it if it wants to."}
    - {text: "Lose one step, and take its option", because: The attacker's retreat frees it from its options (OCS 9.10c).}
