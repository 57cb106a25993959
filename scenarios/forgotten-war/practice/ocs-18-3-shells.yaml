format: 1
game: forgotten-war
title: Flat trajectories
prompt: "The Missouri shells the division on the 17-24 column. The dice show 10, which would give artillery a <result=1/2>. What is the result?"
like: forgotten-war/ocs-barrage/ships
questions:
  - {ask: barrage, units: [Missouri], target: C05.02, roll: 10, expect: {result: DG}}
exercise:
  options:
    - {text: "DG, and no more", right: true}
    - {text: "DG, and an even chance of a step", because: "For a ship, a half step becomes plain DG (OCS 18.3)."}
    - {text: No effect, because: "The result is weakened, but not lost (OCS 18.3)."}
  rules: [OCS 18.3]
  hints:
    - A ship's results are each one grade weaker.
