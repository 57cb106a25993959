format: 1
game: forgotten-war
title: Twice the dice
prompt: A UN plane with <from strength=8> barrage points goes Trainbusting and meets no flak. What is the chance of **at least one** marker?
like: forgotten-war/booklet/air/trainbusting
questions:
  - {ask: trainbusting, strength: 8}
exercise:
  options:
    - {text: <from facility=1> in <from facility=2>, because: That is one die. The UN rolls two (3.1a).}
    - {text: <from facility=3> in <from facility=4>, right: true}
    - {text: Certain, because: Two even chances can both fail.}
    - {text: <from facility=1> in <from facility=4>, because: That is the chance of two markers.}
  rules: [3.1a]
  hints:
    - Each die needs <from facility=4> or more. How often do both miss?
  explain: Both dice miss one time in four.
