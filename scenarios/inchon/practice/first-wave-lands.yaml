format: 1
game: inchon
title: The day after
prompt: Inchon fell yesterday, and three battalions stand in it. The first **+1** reinforcement, 1/11, is due. What happens in this New Units Phase?
like: inchon/practice/missouri
turn: 2
phase: new-units
phases: 1
inchon-taken: 1
schedule: [{name: The 11th Marines, by: inchon, after: 1, units: [{id: 1/11, side: UN, type: artillery, hex: 0302, cf: 3, pr: 4, ma: 10, range: 6}]}]
units:
  - {id: 1/5, side: UN, type: marine, formation: 1-marine, hex: 0302, cf: 7, pr: 5, ma: 10}
  - {id: 2/5, side: UN, type: marine, formation: 1-marine, hex: 0302, cf: 7, pr: 5, ma: 10}
  - {id: 3/5, side: UN, type: marine, formation: 1-marine, hex: 0302, cf: 7, pr: 5, ma: 10}
  - {id: LSMR401, hex: 0202, side: UN, type: lsmr, cf: 6, range: 3}
  - {id: Jamaica, side: UN, type: cl, hex: 0103, cf: 8, range: 15}
exercise:
  rules: [7.9, 8.4, 7.2]
  solution: [next]
  options:
    - {text: "1/11 lands, and the rocket ship leaves the game", right: true}
    - text: "1/11 lands, and both ships stay"
      because: The LSMRs are withdrawn on the turn that any +1 unit enters (7.9).
    - text: "1/11 waits, because Inchon is full"
      because: A hex may be overstacked until the Movement Phase ends (8.4).
    - text: "1/11 lands, and both ships leave the game"
      because: Only the LSMRs are ever withdrawn (7.9).
  hints:
    - When is stacking next checked? And which ships were there only for the landing?
