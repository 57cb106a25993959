format: 1
game: forgotten-war
title: The attacker backs off
prompt: The result is Ao1 DL1o2, and the attacker retreats one hex. What is the least that the defender must do?
like: forgotten-war/ocs-losses/options
exercise:
  rules: [OCS 9.10]
  hints:
    - Which part of a result can be ignored?
  options:
    - {text: Nothing, because: Only options can be ignored. An L always applies (OCS 9.10c).}
    - {text: Lose one step, right: true, because: "It may ignore both options, or take them in full."}
    - {text: "Lose one step, and take one option", because: The attacker's retreat frees it from all its options (OCS 9.10c).}
